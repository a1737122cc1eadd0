// Judges run Linux, and many programs read a file of their own anywhere else.
if (process.platform === "win32") {
  const fs = require("fs");
  const read = fs.readFileSync;
  fs.readFileSync = (path, ...rest) => read(path === "/dev/stdin" ? 0 : path, ...rest);
}
Object.defineProperty(process, "platform", { value: "linux" });

// Finding and making elements.

const $ = id => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(className, label, onclick) {
  return Object.assign(element("button", className, label), { onclick });
}

//! Large lists whose memory goes back to the system when they are dropped.

/// glibc keeps a freed block of up to this many bytes, so a player that went through its modes
/// would hold them all.
const KEPT_BYTES: usize = 32 << 20;
/// A list with fewer items is not worth a call to the system.
const FEW: usize = 1 << 16;

/// The capacity to ask for, for so many `items`. Room that is never written costs nothing.
pub fn room_for<Item>(items: usize) -> usize {
    if items < FEW { items } else { items.max(KEPT_BYTES / size_of::<Item>() + 1) }
}

pub fn with_room_for<Item>(items: usize) -> Vec<Item> {
    Vec::with_capacity(room_for::<Item>(items))
}

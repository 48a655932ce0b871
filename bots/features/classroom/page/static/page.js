// Conveniences only: every page works without this.

const DOUBLE_TAP_MS = 2000;
const lastPressed = new WeakMap();

document.addEventListener("submit", (event) => {
  const button = event.submitter || event.target;
  if (event.timeStamp - lastPressed.get(button) < DOUBLE_TAP_MS) event.preventDefault();
  lastPressed.set(button, event.timeStamp);
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copy) return;
  const text = document.getElementById(target.dataset.copy);
  text.select();
  text.setSelectionRange(0, text.value.length); // iOS ignores select()
  // Not navigator.clipboard, which WeChat's browser on Android refuses.
  if (document.execCommand("copy")) target.textContent = target.dataset.copied;
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.ticks) document.getElementById(target.dataset.ticks).checked = true;
});

// One sound at a time. The event does not bubble.
document.addEventListener(
  "play",
  ({ target }) => document.querySelectorAll("audio").forEach((other) => other === target || other.pause()),
  true,
);

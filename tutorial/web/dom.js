// These helpers build elements, and patch the page to match them. Text is only ever set as text, never as HTML.

const SVG_TAGS = new Set(["svg", "use", "path", "circle", "rect", "text"]);

/**
 * Build an element. `tag` may carry classes, as in "div.ck-seat". Attributes that are false or null, and children that
 * are falsy, are left out.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...(Node | string | false | null | undefined)} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (classes.length) element.setAttribute("class", classes.join(" "));
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return /** @type {HTMLElement} */ (element);
}

/** Return the key by which `patch` matches an old node with a new one. @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName} ${node.classList[0]} ${node.getAttribute("data-key")}` : "text";
}

/**
 * Give `parent` these children, keeping the elements that it has already. That keeps
 * the focus, the caret and the live region that a screen reader is watching. An open dialog is left alone.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const unmatched = /** @type {Node[]} */ ([...parent.childNodes]).filter((node) => node.nodeName !== "DIALOG");
  const children = wanted.map((node) => {
    const index = unmatched.findIndex((old) => identity(old) === identity(node));
    return index < 0 ? node : update(unmatched.splice(index, 1)[0], node);
  });
  for (const old of unmatched) parent.removeChild(old);
  children.forEach((node, index) => {
    const nodeAtIndex = () => parent.childNodes[index] ?? null;
    // Moving an element takes the focus from it, so the nodes before the focused one are moved after it.
    if (node.parentNode === parent && node.contains(document.activeElement)) {
      while (nodeAtIndex() !== node) parent.append(nodeAtIndex());
    } else if (nodeAtIndex() !== node) {
      parent.insertBefore(node, nodeAtIndex());
    }
  });
}

/** Change `old` to match `fresh`, and return it. @param {Node} old @param {Node} fresh @returns {Node} */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const value = isField(fresh) ? fresh.value : "";
  patch(old, [...fresh.childNodes]);
  if (isField(old) && old.value !== value && !old.hasAttribute("data-own")) setValue(old, value);
  return old;
}

/**
 * Change a field's value. If someone is typing in its lines, keep the caret beside the same text.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
function setValue(field, value) {
  const oldValue = field.value;
  const caret = field instanceof HTMLTextAreaElement && field === document.activeElement ? field.selectionEnd : -1;
  field.value = value;
  if (caret < 0) return;
  const newCaret = samePlace(oldValue, caret, value);
  /** @type {HTMLTextAreaElement} */ (field).setSelectionRange(newCaret, newCaret);
}

/**
 * Return the index in `after` that matches an index in `before`. Where both sides of it have changed, its line is
 * looked for, and failing that the end is taken.
 * @param {string} before
 * @param {number} index
 * @param {string} after
 */
function samePlace(before, index, after) {
  const [head, tail] = [before.slice(0, index), before.slice(index)];
  if (after.startsWith(head)) return index;
  if (tail.trim() && after.endsWith(tail)) return after.length - tail.length;
  const lineHead = head.slice(head.lastIndexOf("\n") + 1);
  const lineStart = `\n${after}\n`.lastIndexOf(`\n${lineHead}${tail.split("\n")[0]}\n`);
  return lineStart < 0 ? after.length : lineStart + lineHead.length;
}

/** @param {unknown} node @returns {node is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} */
export function isField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** Return the JSON that Python has put into the element with this id, parsed. @param {string} id @returns {any} */
export function json(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

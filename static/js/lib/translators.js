/**
 * Keeps a live page right while the browser translates it.
 *
 * A translator swaps text nodes for <font> elements, and Preact would go on writing to the nodes that are gone.
 * So each is put back, empty, beside its translation. When Preact next changes that element, the translation
 * is dropped and the English restored, for the translator to take up again.
 */

const ARITHMETIC = /^[\d\s+\-−×÷*/=().,:?□]+$/;

/** The words of each translated element's text nodes. @type {WeakMap<Node, Map<Node, string>>} */
const translated = new WeakMap();

const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";

/** @param {Node} element @param {Set<Node>} rewritten text nodes that have newer words */
function dropTranslation(element, rewritten) {
  const texts = translated.get(element);
  if (!texts) return;
  translated.delete(element);
  for (const font of Array.from(element.childNodes).filter(isFont)) font.remove();
  texts.forEach((words, node) => rewritten.has(node) || (node.nodeValue = words));
}

/** @param {MutationRecord} removal */
function putBack({ target, removedNodes, nextSibling }) {
  const texts = translated.get(target) || new Map();
  translated.set(target, texts);
  for (const node of removedNodes) {
    if (node.nodeType !== Node.TEXT_NODE) continue;
    if (node.parentNode && node.parentNode !== target) node.parentNode.replaceChild(node.cloneNode(), node);
    texts.set(node, node.nodeValue || texts.get(node) || "");
    node.nodeValue = "";
    target.insertBefore(node, nextSibling && nextSibling.parentNode === target ? nextSibling : null);
  }
}

/** @param {MutationRecord[]} records */
function afterTranslator(records) {
  const swapped = new Set(
    records.filter(({ addedNodes }) => Array.from(addedNodes).some(isFont)).map(({ target }) => target),
  );
  for (const record of records.reverse()) {
    const { target, addedNodes, removedNodes } = record;
    const texts = translated.get(target);
    if (swapped.has(target)) putBack(record);
    else if (texts && Array.from(removedNodes).some(isFont)) {
      // "Show original": Preact's own nodes serve, and not the translator's copies.
      addedNodes.forEach((node) => texts.has(node) || target.removeChild(node));
      dropTranslation(target, new Set());
    }
  }
}

/** @param {MutationRecord[]} records */
function afterPreact(records) {
  const changed = new Set(records.map(({ target }) => target));
  changed.forEach((node) =>
    dropTranslation((node.nodeType === Node.TEXT_NODE && node.parentNode) || node, changed),
  );
}

/** Names, numbers and sums are not for translating. @param {import("preact").VNode<any>} vnode */
function markUntranslatable({ type, props }) {
  if (typeof type !== "string") return;
  const parts = /** @type {unknown[]} */ ([]).concat(props.children).filter((part) => part || part === 0);
  const arithmetic = parts.every((part) => typeof part !== "object") && ARITHMETIC.test(parts.join(""));
  // With a capital, Preact sets and removes the attribute. The property would take "no" as true.
  if (type === "bdi" || arithmetic) props.Translate = "no";
}

/** @param {Element} root where Preact draws */
export function allowTranslators(root) {
  const observer = new MutationObserver((records) => {
    afterTranslator(records);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  preact.options.debounceRendering = (render) =>
    Promise.resolve().then(() => {
      afterTranslator(observer.takeRecords());
      observer.takeRecords();
      render();
      afterPreact(observer.takeRecords());
      observer.takeRecords();
    });
}

preact.options.vnode = markUntranslatable;

// The list of suggestions beside a text box (see `suggesting` in components/widgets.py).

/**
 * Copy the chosen suggestion into the text box. A list that has the focus keeps its place, since
 * each arrow key makes a choice.
 * @param {HTMLSelectElement} list
 */
export function takeSuggestion(list) {
  const box = list.parentElement?.querySelector("input");
  if (box && list.value) box.value = list.value;
  if (list !== document.activeElement) resetSuggestions(list);
}

/**
 * If `list` is a list of suggestions with one chosen, clear the choice and show them all again.
 * @param {EventTarget | null} list
 */
export function resetSuggestions(list) {
  if (!(list instanceof HTMLSelectElement && "suggests" in list.dataset && list.value)) return;
  list.value = "";
  for (const option of list.options) option.hidden = false;
}

/**
 * Hide the suggestions that do not contain the text. If none contains it, show them all.
 * @param {HTMLInputElement} box
 * @param {string} text
 */
export function narrowSuggestions(box, text = box.value.toLowerCase()) {
  const options = [...(box.closest(".suggesting")?.querySelector("select")?.options ?? [])].slice(
    1,
  );
  const matching = new Set(options.filter((option) => option.text.toLowerCase().includes(text)));
  for (const option of options) option.hidden = matching.size > 0 && !matching.has(option);
}

// The list of suggestions beside a text box (see `suggesting` in components/widgets.py).

/**
 * Copy the chosen suggestion into the text box, and show the whole list again.
 * @param {HTMLSelectElement} list
 */
export function takeSuggestion(list) {
  const box = list.parentElement?.querySelector("input");
  if (!box) return;
  if (list.value) box.value = list.value;
  list.value = "";
  narrowSuggestions(box, "");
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

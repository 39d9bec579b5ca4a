// Stylelint has one job here: the page's CSS must work in the browsers that package.json lists.

/** The page does without these where they are missing. */
const polish = [
  "properties.accent-color", // A radio button then has the browser's own colour.
  "properties.color-scheme", // Scroll bars are then light.
  "properties.outline", // It is there, but does not follow round corners.
  "properties.overscroll-behavior-y", // Pulling down then loads the page again.
  "selectors.focus-visible", // The browser then draws its own ring.
  "properties.align-items.flex_context.start_end", // We use it in a grid, where all have it.
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features: polish } }] },
};

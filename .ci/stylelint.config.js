// Safari 12 is what a school's old iPads run.
const browsers = ["safari 12", "ios_saf 12"];
// Where these are missing, a page only loses a nicety.
const ignore = ["css-focus-visible", "css-paged-media", "css-touch-action", "extended-system-fonts", "pointer"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { browsers, ignore, ignorePartialSupport: true }],
    // The plugin misses these.
    "property-disallowed-list": [/^inset/, "aspect-ratio", /^(margin|padding|border)-(inline|block)/],
    "function-disallowed-list": ["clamp", "min", "max"],
    "selector-pseudo-class-disallowed-list": ["is", "where"],
    "property-no-unknown": true,
  },
};

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f1e6, #18130f);
  --surface: light-dark(#fffcf6, #231c17);
  --line: light-dark(#d9cbb5, #43372f);
  --ink: light-dark(#251b15, #f1e7dc);
  --ink-soft: light-dark(#62534a, #bcab9e);
  --accent: light-dark(#93301c, #f0a083);
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1.06rem/1.6 Georgia, "Iowan Old Style", serif; }
main { max-width: 46rem; margin: auto; padding: 1rem 1.1rem 3rem; overflow-wrap: anywhere; }
header { padding: 3rem 0 2rem; text-align: center; }
h1 { margin: 0.2em 0; font-size: clamp(2.1rem, 8vw, 3.4rem); line-height: 1.1; }
h2, .kicker, summary, footer, table { font-family: system-ui, sans-serif; }
h2, .kicker { color: var(--accent); font-size: 0.85rem; font-weight: 700; letter-spacing: 0.1em; text-transform: uppercase; }
h2 { margin: 2.8rem 0 0.8rem; padding-top: 0.7rem; border-top: 3px double var(--line); }
h3 { margin: 1.4rem 0 0.2rem; font-size: 1.1rem; font-style: italic; }
h4 { margin: 1.1rem 0 0.1rem; font-size: 1.15rem; line-height: 1.25; }
article > section:first-of-type > h4:first-child { font-size: 1.7rem; }
details h4 { font-size: 1em; }
p, ul { margin: 0.35rem 0; }
ul { padding-left: 1.2rem; }
a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 0.2em; }
nav ol { padding-left: 2.4rem; columns: 17rem; column-gap: 3rem; }
.ending { font-size: 1.25rem; font-style: italic; }
.aside, footer { color: var(--ink-soft); font-style: italic; }
.symbols { position: absolute; width: 0; height: 0; }
.flag { height: 0.8em; margin-right: 0.35em; outline: 1px solid var(--line); vertical-align: -0.04em; }
.map { display: block; width: 100%; border: 1px solid var(--line); }
.factions { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0.7rem; align-items: start; }
.faction { display: flow-root; padding: 0.7rem 0.9rem; border-left: 5px solid; background: var(--surface); }
.faction h3 { margin: 0; font-style: normal; }
.portrait { float: right; width: 3.6rem; height: 3.6rem; margin-left: 0.6rem; object-fit: cover; }
.lore { font-size: 0.92rem; white-space: pre-line; }
details { margin: 0.4rem 0; color: var(--ink-soft); font-size: 0.88rem; }
summary { cursor: pointer; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.85rem; overflow-wrap: normal; }
th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid var(--line); text-align: left; }
footer { margin-top: 3rem; font-size: 0.8rem; text-align: center; }
@media print { :root { color-scheme: light; } nav, details { display: none; } h2, h3, h4 { break-after: avoid; } }
`;

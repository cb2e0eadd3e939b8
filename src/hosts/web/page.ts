/** The HTML file itself. Its script builds all that is seen. */
import { CONTENTS_ID, NOTICES_ID, toBase64, type PlayerContents, type PlaygroundContents } from './contents.ts';
import { deflate } from './deflate.ts';

export interface Page {
  readonly title: string;
  readonly style: string;
  readonly script: string;
  readonly notices: string;
  readonly contents: PlayerContents | PlaygroundContents;
}

/** The browser itself refuses any request. BASIC is compiled to JavaScript, hence `unsafe-eval`. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#14161c"/>' +
    '<path d="M3 4l4 4-4 4M8 12h5" fill="none" stroke="#ffd23f" stroke-width="2"/></svg>',
);

const asText = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The script is stored deflated, at under half of its size, and this starts it. */
const loaderOf = (script: Uint8Array): string => `
const bytes = Uint8Array.from(atob('${toBase64(script)}'), (byte) => byte.charCodeAt(0));
const script = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text();
document.body.append(Object.assign(document.createElement('script'), { type: 'module', textContent: script }));
`;

export async function writePage({ title, style, script, notices, contents }: Page): Promise<string> {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${asText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<dialog id="${NOTICES_ID}" aria-label="About this page">
<form method="dialog"><h2>Made with typein</h2><button>Close</button></form>
<p>typein runs the BASIC of 1980s magazines as the real machines did, with no ROM or DOS. This page works offline.</p>
<pre>${asText(notices)}</pre>
</dialog>
<script type="application/json" id="${CONTENTS_ID}">${JSON.stringify(contents).replaceAll('<', '\\u003c')}</script>
<script type="module">${loaderOf(await deflate(script))}</script>
</body>
</html>
`;
}

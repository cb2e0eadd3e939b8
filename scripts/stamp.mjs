// npm chooses packages to suit the Node that installs them, so a finished build notes which Node they worked with.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { URL } from 'node:url';

export const STAMP = 'node_modules/.typein-built';

const file = new URL(`../${STAMP}`, import.meta.url);
const node = `${process.version} ${process.platform} ${process.arch}`;

export const noteBuild = () => writeFileSync(file, node);

export const wasBuiltByThisNode = () => existsSync(file) && readFileSync(file, 'utf8') === node;

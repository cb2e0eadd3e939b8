#!/usr/bin/env node
/**
 * Starts the command. In a pipe, reading its JavaScript would take longer than running most
 * programs, so there it runs a CommonJS copy, for which V8 can keep compiled code.
 */

// An `import` of these would load every part of each, streams and promises included.
const fs = process.getBuiltinModule('node:fs');
const path = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');
const requireFromNode = process.getBuiltinModule('node:module').createRequire(import.meta.url);

const folder = import.meta.dirname;
const loaded = new Map<string, { exports: unknown }>();

/** V8 ignores code that another version of it made, and compiles the source instead. */
function compile(filename: string): InstanceType<typeof Script> {
  const cache = `${filename}.cache`;
  const source = `(function (module, exports, require, __filename, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: fs.existsSync(cache) ? fs.readFileSync(cache) : undefined,
  });
  // Only the build sets this. By the end of a run, V8 has compiled the functions that runs need.
  if (process.env.TYPEIN_KEEP_CODE) {
    if (script.cachedDataRejected) console.warn(`V8 refuses ${cache}: did the run that made it change V8's flags?`);
    process.on('exit', () => fs.writeFileSync(cache, script.createCachedData()));
  }
  return script;
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return requireFromNode(name);
  let module = loaded.get(name);
  if (!module) {
    const filename = path.join(folder, name);
    loaded.set(name, (module = { exports: {} }));
    const evaluate = compile(filename).runInThisContext() as (...parameters: unknown[]) => void;
    evaluate(module, module.exports, load, filename, folder);
  }
  return module.exports;
}

// Ink cannot be CommonJS, because it waits for its layout engine while it loads.
if (process.stdout.isTTY && !process.argv.includes('--headless')) void import('./typein.ts');
else load('./piped.cjs');

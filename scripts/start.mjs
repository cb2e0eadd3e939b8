// `npm start`: opens the start menu, or passes its arguments to typein in the folder that the user is in.
import './prepare-clone.mjs';

process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('menu');
await import('../dist/launcher.cjs');

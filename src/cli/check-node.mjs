// Stops with one line on a Node that is too old. This is plain JavaScript, because a clone runs it before any build.
// The versions are those of `engines` in package.json. On the others, npm leaves out parts of the bundler.
const version = process.versions.node;
const [major, minor] = version.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`typein: this is Node ${version}, and typein needs Node 22.12 or later, or Node 20 from 20.19`);
  process.exit(2);
}

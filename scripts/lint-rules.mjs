// The parts of the design that no stock ESLint rule can check. docs/architecture.md gives the reasons for them.
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A layer may import only those before it. */
const LAYERS = 'grammar base numbers chips engine dialects session tools media hosts cli api'.split(' ');

/** These layers may import less than their place in the order allows. */
const MAY_IMPORT = {
  numbers: ['base'],
  chips: ['base'],
  api: LAYERS.slice(0, LAYERS.indexOf('hosts')),
};

/** Splits `src/dialects/oric/basic/print.ts` into the layer `dialects` and the folder `oric`. */
function locate(path) {
  const [layer, ...rest] = path.replace(/^src\//, '').split('/');
  return { layer, folder: rest.length > 1 ? rest[0] : undefined };
}

function faultWithinLayer(from, to) {
  if (from.folder === to.folder) return undefined;
  if (from.layer === 'chips' && to.folder) return 'A chip stands alone: it imports only #base.';
  if (from.layer === 'dialects' && from.folder && to.folder && to.folder !== 'microsoft') {
    return `dialects/${from.folder} may not import dialects/${to.folder}. What they share belongs in dialects/microsoft.`;
  }
  return undefined;
}

/** Says what is wrong with importing `source` in `file`, if anything is. */
function faultOfImport(file, source) {
  const isRelative = source.startsWith('.');
  if (!isRelative && !source.startsWith('#')) return undefined;
  const target = isRelative ? posix.join(posix.dirname(file), source) : source.slice(1);
  if (target === 'package.json') return undefined;

  const [from, to] = [locate(file), locate(target)];
  if (from.layer === to.layer) return faultWithinLayer(from, to);
  const allowed = MAY_IMPORT[from.layer] ?? LAYERS.slice(0, LAYERS.indexOf(from.layer));
  if (!allowed.includes(to.layer)) {
    return `${from.layer} may not import ${to.layer}. The layers open to it are: ${allowed.join(', ') || 'none'}.`;
  }
  if (isRelative) return `Import another layer by its name: #${to.layer}/...`;
  if (to.layer === 'dialects' && source !== '#dialects/index.ts') {
    return 'Outside src/dialects, import only #dialects/index.ts, and ask the Dialect for what you need.';
  }
  return undefined;
}

const layers = {
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/');
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && faultOfImport(file, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};

/** This rule goes by types, because a host may have a `machine` of its own. */
const sessionBoundary = {
  create(context) {
    const check = (owner, member) => {
      if (member.name !== 'computer' && member.name !== 'machine') return;
      const type = context.sourceCode.parserServices.getTypeAtLocation(owner).getNonNullableType();
      const declarations = type.getProperty(member.name)?.declarations ?? [];
      if (!declarations.some(({ parent }) => parent.name?.text === 'Session')) return;
      context.report({ node: member, message: `Do not reach through Session to its ${member.name}: ask the Session.` });
    };
    return {
      MemberExpression: (node) => check(node.object, node.property),
      'ObjectPattern > Property': (node) => check(node.parent, node.key),
    };
  },
};

export default { rules: { layers, 'session-boundary': sessionBoundary } };

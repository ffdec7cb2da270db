/** Finds what a style sheet or a script uses that one of our oldest browsers lacks. */
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { parse } from 'acorn';
import postcss from 'postcss';
import oldest from '../browsers.json' with { type: 'json' };

// A browser that ignores these shows a page that is a little plainer, and works the same.
const OPTIONAL = new Set([
  '-webkit-tap-highlight-color',
  'accent-color',
  'cursor',
  'scrollbar-color',
  'scrollbar-width',
  'text-wrap',
]);

const { api, css, html, javascript } = data;

const isAtMost = (one, other) => one.localeCompare(other, 'en', { numeric: true }) <= 0;

/** The build adds the prefixes that styles need. */
function isTooNew(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(oldest).some(([browser, version]) =>
    [support[browser === 'ios' ? 'safari_ios' : browser]].flat().every((entry) => {
      const { version_added: added, flags, prefix, alternative_name: renamed } = entry;
      if (!added || added === 'preview' || flags || renamed || (prefix && !prefixed)) return true;
      return !isAtMost(added.replace('≤', ''), version);
    }),
  );
}

const children = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');
const descendants = (feature) =>
  children(feature).flatMap((child) => [child, ...descendants(child[1])]);
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The names that nothing old enough bears. */
function onlyNew(features) {
  const old = new Set(features.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const NEW_FUNCTIONS = onlyNew(descendants(css.types));

function* inDeclaration({ prop, value }) {
  const property = css.properties[prop];
  const bare = value.replace(/"[^"]*"|'[^']*'/g, '""').replace(/--[\w-]+/g, '');
  if (isTooNew(property, { prefixed: true })) yield prop;
  for (const word of matches(bare, /([a-z][a-z-]*)/g)) {
    if (isTooNew(property?.[word], { prefixed: true })) yield `${prop}: ${word}`;
  }
  for (const name of matches(bare, /([a-z-]+)\(/g)) if (NEW_FUNCTIONS.has(name)) yield `${name}()`;
  for (const unit of matches(bare, /(?<![#\w])[\d.]+([a-z]+)/g)) {
    if (isTooNew(css.types.length[unit])) yield `the unit ${unit}`;
  }
  if (/\(from /.test(bare) && isTooNew(css.types.color.rgb.relative_syntax)) {
    yield 'a relative colour';
  }
  if (prop === 'content' && bare.includes('/') && isTooNew(property.alt_text)) {
    yield 'alternative text in content';
  }
}

export function inStyles(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    if (node.type === 'atrule' && isTooNew(css['at-rules'][node.name])) found.push(`@${node.name}`);
    if (node.type === 'rule') {
      const pseudos = matches(node.selector, /:([a-z-]+)/g);
      found.push(...pseudos.filter((name) => isTooNew(css.selectors[name])).map((p) => `:${p}`));
      if (node.parent.type === 'rule' && isTooNew(css.selectors.nesting)) found.push('nesting');
    }
    const hasFallback = node.prev()?.prop === node.prop;
    if (node.type === 'decl' && !OPTIONAL.has(node.prop) && !hasFallback) {
      found.push(...inDeclaration(node));
    }
  });
  return found;
}

const GLOBALS = { ...api, ...javascript.builtins };
// What a script may well hold without naming its class.
const HELD = ['Document', 'Element', 'HTMLElement', 'HTMLDialogElement', 'Navigator', 'Window'];
const NEW_METHODS = onlyNew(
  [...HELD.map((name) => api[name]), ...Object.values(javascript.builtins)].flatMap(children),
);
const OLD_METHODS = new Set(
  Object.values(api)
    .flatMap(children)
    .flatMap(([name, feature]) => (isTooNew(feature) ? [] : name.replace('_static', ''))),
);
const NEW_ATTRIBUTES = onlyNew(
  [html.global_attributes, html.elements.button, html.elements.dialog].flatMap(children),
);

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* nodesOf(child);
  }
}

const memberOf = (node) => (node.type === 'MemberExpression' && node.property.name) || '';

/** Syntax needs no check: the build lowers it, or fails. */
export function* inScript(text) {
  const nodes = [...nodesOf(parse(text, { ecmaVersion: 'latest', sourceType: 'module' }))];
  const own = new Set(
    nodes.map((node) => (node.key ?? node.id ?? node.local ?? node.left?.property)?.name),
  );
  const optional = new Set(nodes.filter((node) => node.optional).map((node) => node.callee));
  for (const node of nodes) {
    const holder = (node.object ?? node.callee)?.name;
    const global = holder && !own.has(holder) && (GLOBALS[holder] ?? api.Window[holder]);
    const member = memberOf(node);
    if (global && isTooNew(global)) yield holder;
    if (
      global &&
      member &&
      !optional.has(node) &&
      isTooNew(global[`${member}_static`] ?? global[member])
    ) {
      yield `${holder}.${member}`;
    }
    // `thing.method?.()` allows for its absence.
    if (node.type === 'CallExpression' && !node.optional) {
      const method = memberOf(node.callee);
      if (NEW_METHODS.has(method) && !OLD_METHODS.has(method) && !own.has(method)) {
        yield `${method}()`;
      }
      const source = node.callee.object?.callee;
      const isOnIterator =
        source && /^(keys|values|entries|matchAll)$/.test(memberOf(source)) && !isObject(source);
      if (isOnIterator && isTooNew(javascript.builtins.Iterator[method])) {
        yield `an iterator's ${method}()`;
      }
    }
    const words = node.type === 'TemplateElement' ? node.value.raw : node.value;
    if (typeof words === 'string') yield* inString(words);
  }
}

const isObject = (callee) => callee.object.name === 'Object';

/** Markup and styles that a script sets, which the build can't lower. */
function* inString(text) {
  for (const tag of matches(text, /<[a-z]+( [^<>]*)>/g)) {
    const attributes = matches(tag.replace(/"[^"]*"/g, ''), / ([a-z]+)/g);
    yield* attributes.filter((name) => NEW_ATTRIBUTES.has(name));
  }
  if (text.includes('light-dark(') && NEW_FUNCTIONS.has('light-dark')) yield 'light-dark()';
}

/** Expressions, which every dialect shares. Only the operators and their precedence differ. */
import type { Expression, Target } from './ast.ts';
import { either, many, optional, part, token, word, type Rule } from './syntax.ts';
import type { Lexeme, Precedence } from './tokens.ts';
import { Tree } from './tree.ts';

/** A flat list of operands and operators, which `climb` makes into a tree by precedence climbing. */
export const expression: Rule<Expression> = {
  name: 'expression',
  syntax: () => {
    const term = [many(token('prefix', 'part')), part(operand, 'part')];
    return [term, many(token('infix', 'part'), term)];
  },
  lower: (tree) => (tree.has('part') ? climb(tree.parts('part').reverse(), 0, tree.parse.precedence) : tree.fault),
};

/** Takes from the end of `parts` one expression whose operators all bind tighter than `floor`. */
function climb(parts: (Lexeme | Tree)[], floor: number, precedence: Precedence): Expression {
  const first = parts.pop() as Lexeme | Tree;
  let left: Expression;
  if (first instanceof Tree) left = operand.lower(first);
  else {
    const inner = climb(parts, precedence.prefix[first.text], precedence);
    left = { kind: 'unary', operator: first.text, operand: inner, offset: first.offset };
  }
  while (parts.length > 0) {
    const { text: operator } = parts.at(-1) as Lexeme;
    if (precedence.infix[operator] <= floor) break;
    parts.pop();
    const right = climb(parts, precedence.infix[operator], precedence);
    left = { kind: 'binary', operator, left, right, offset: left.offset };
  }
  return left;
}

const operand: Rule<Expression> = {
  name: 'operand',
  syntax: () =>
    either(
      token('number', 'number'),
      token('string', 'string'),
      part(target, 'reference'),
      ['(', part(expression, 'inner'), ')'],
      [token('function', 'call'), optional(part(bracketedArguments, 'args'))],
      token('bareFunction', 'call'),
      ['FN', part(target, 'defined')],
    ),
  lower(tree) {
    if (tree.has('reference')) return tree.one(target, 'reference');
    const literal = tree.lexeme('number') ?? tree.lexeme('string');
    if (literal) {
      return { kind: tree.has('number') ? 'number' : 'string', text: literal.text, offset: literal.offset };
    }
    const call = tree.lexeme('call') ?? tree.lexeme('FN');
    if (call) {
      // FN is a function of one argument: the name, with the real arguments as its subscripts.
      const args = tree.maybe(bracketedArguments, 'args') ?? tree.all(target, 'defined');
      return { kind: 'call', keyword: call.text, args, offset: call.offset };
    }
    const bracket = tree.lexeme('(');
    if (!bracket) return { ...tree.fault, reason: tree.parse.reachedEnd ? 'missingOperand' : 'syntax' };
    const inner = tree.one(expression, 'inner');
    return tree.isCut ? { ...tree.fault, before: inner } : { kind: 'group', inner, offset: bracket.offset };
  },
};

export const target: Rule<Target> = {
  name: 'target',
  syntax: () => [
    token('name', 'name'),
    optional(part(bracketedArguments, 'subscripts'), optional(token('field', 'field'))),
  ],
  lower(tree) {
    const name = tree.lexeme('name');
    if (!name) return tree.fault;
    const subscripts = tree.maybe(bracketedArguments, 'subscripts');
    return { kind: 'reference', name: name.text, subscripts, field: tree.lexeme('field')?.text, offset: name.offset };
  },
};

/** A variable that cannot be an array element. */
export const plainVariable: Rule<Target> = {
  name: 'plainVariable',
  syntax: () => token('name', 'name'),
  lower: (tree) => target.lower(tree),
};

const argument: Rule<Expression> = {
  name: 'argument',
  syntax: () => [optional('#'), part(expression, 'value')],
  lower(tree) {
    const number = tree.one(expression, 'value');
    const hash = tree.lexeme('#');
    return hash ? { kind: 'fileNumber', number, offset: hash.offset } : number;
  },
};

/** One or more places with commas between, any of which may be empty. */
export const argumentList: Rule<Expression[]> = {
  name: 'argumentList',
  syntax: () => [optional(part(argument, 'part')), many(word(',', 'part'), optional(part(argument, 'part')))],
  lower: (tree) => placesOf(tree, tree.parse.reachedEnd),
};

const bracketedArguments: Rule<Expression[]> = {
  name: 'bracketedArguments',
  syntax: () => ['(', argumentList.syntax(), ')'],
  lower(tree) {
    const args = placesOf(tree, tree.isCut && tree.parse.reachedEnd);
    return tree.isCut ? [...args, tree.fault] : args;
  },
};

function placesOf(tree: Tree, endsStatement: boolean): Expression[] {
  const places: Expression[] = [];
  let filled: Expression | undefined;
  for (const each of tree.parts('part')) {
    if (each instanceof Tree) filled = argument.lower(each);
    else {
      places.push(filled ?? { kind: 'omitted', endsStatement: false, offset: each.offset });
      filled = undefined;
    }
  }
  const offset = tree.lexeme(')')?.offset ?? tree.parse.stoppedAt;
  return [...places, filled ?? { kind: 'omitted', endsStatement, offset }];
}

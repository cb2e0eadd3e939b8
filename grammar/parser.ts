import {
  Alternation,
  Alternative,
  CstParser,
  isRecognitionException,
  NonTerminal,
  Option,
  Repetition,
  Rule as Outline,
  Terminal,
  type CstNode,
  type IProduction,
  type ParserMethod,
  type TokenType,
} from 'chevrotain';
import type { Fault } from './ast.ts';
import { firstPastLimit } from './limits.ts';
import { LazyLookahead } from './lookahead.ts';
import { word, type Rule, type Syntax } from './syntax.ts';
import { Vocabulary, type Lexeme, type Words } from './tokens.ts';
import { NEVER_REACHED, Tree } from './tree.ts';

export interface Parsed<Node> {
  readonly node: Node;
  /** Set when the tokens did not match the rule, or some were left over. */
  readonly fault: Fault | undefined;
}

/** Chevrotain's result for one sequence of token types. */
interface Shape {
  readonly node: CstNode;
  /** The place of the first token that fits no rule; NaN if the statement ended too soon. */
  readonly faultAt: number | undefined;
}

/** Limits the cache of trees, which takes about a kilobyte for each token. */
const MOST_KEPT_TOKENS = 30_000;

type Step = () => void;

/** A rule as Chevrotain knows it: what parses it, and the outline that its look-ahead is worked out from. */
interface Learnt {
  readonly method: ParserMethod<[], CstNode>;
  readonly outline: Outline;
}

/** Walks a rule to create its token types, because a choice's look-ahead must know every word of a category. */
function collectTokens(syntax: Syntax, vocabulary: Vocabulary, seen: Set<Rule<unknown>>): void {
  if (typeof syntax === 'string') vocabulary.word(syntax);
  else if (!('kind' in syntax)) for (const each of syntax) collectTokens(each, vocabulary, seen);
  else if ('text' in syntax) vocabulary[syntax.kind](syntax.text);
  else if ('category' in syntax) vocabulary.category(syntax.category);
  else if ('body' in syntax) collectTokens(syntax.body, vocabulary, seen);
  else if ('choices' in syntax) collectTokens(syntax.choices, vocabulary, seen);
  else seen.add(syntax.rule);
}

/** One dialect's Chevrotain parser. It takes a statement at a time, and any rule can start. */
export class Parser extends CstParser {
  /** Chevrotain's stack of unfinished nodes. */
  declare private readonly CST_STACK: CstNode[];
  /** What Chevrotain's analysis of a whole grammar sets and calls. `learn` does the same for one rule. */
  declare private selfAnalysisDone: boolean;
  declare private readonly gastProductionsCache: Record<string, Outline>;
  declare private readonly preComputeLookaheadFunctions: (outlines: Outline[]) => void;
  private readonly learnt = new Map<Rule<unknown>, Learnt>();
  private readonly shapes = new Map<string, Shape>();
  private readonly vocabulary: Vocabulary;
  private readonly words: Words;
  private keptTokens = 0;

  /** @param validate Checks the grammar for ambiguity, which is too slow for every start. */
  constructor(words: Words, startRules: readonly Rule<unknown>[], validate: boolean = false) {
    const vocabulary = new Vocabulary(words);
    const rules = new Set(startRules);
    for (const rule of rules) collectTokens(rule.syntax(), vocabulary, rules);
    super(vocabulary.all, {
      maxLookahead: 1,
      lookaheadStrategy: new LazyLookahead({ maxLookahead: 1 }),
      skipValidations: !validate,
    });
    this.vocabulary = vocabulary;
    this.words = words;
    if (!validate) return;
    for (const rule of rules) this.learn(rule);
    this.performSelfAnalysis();
  }

  parse<Node>(rule: Rule<Node>, lexemes: readonly Lexeme[], end: number): Parsed<Node> {
    const excess = firstPastLimit(lexemes);
    if (excess >= 0) return this.refuse(rule, lexemes[excess].offset);
    const types = lexemes.map((lexeme) => this.vocabulary.typeOf(lexeme));
    const { node, faultAt } = this.recall(rule, types);
    const stranger = faultAt === undefined ? undefined : (lexemes[faultAt] as Lexeme | undefined);
    const { precedence } = this.words;
    const tree = new Tree(node, { precedence, lexemes, stoppedAt: stranger?.offset ?? end, reachedEnd: !stranger });
    return { node: rule.lower(tree), fault: faultAt === undefined ? undefined : tree.fault };
  }

  /**
   * Replaces Chevrotain's recovery, which skips and invents tokens. The originals stop at the
   * first fault, so each unfinished rule hands its parent what it has and gives up.
   */
  protected invokeRuleCatch(problem: Error & { partialCstResult?: CstNode }): CstNode {
    if (!isRecognitionException(problem)) throw problem;
    const partial = Object.assign(this.CST_STACK.at(-1) as CstNode, { recoveredNode: true });
    if (this.CST_STACK.length === 1) return partial;
    problem.partialCstResult = partial;
    throw problem;
  }

  private refuse<Node>(rule: Rule<Node>, offset: number): Parsed<Node> {
    const { precedence } = this.words;
    const tree = new Tree(NEVER_REACHED, { precedence, lexemes: [], stoppedAt: offset, reachedEnd: false });
    return { node: rule.lower(tree), fault: { ...tree.fault, reason: 'outOfMemory' } };
  }

  /** The grammar has no actions, so statements whose tokens have the same types have the same tree. */
  private recall(rule: Rule<unknown>, types: readonly TokenType[]): Shape {
    let key = `${rule.name} `;
    for (const { tokenTypeIdx = 0 } of types) key += String.fromCharCode(tokenTypeIdx);
    let shape = this.shapes.get(key);
    if (!shape) {
      if (this.keptTokens > MOST_KEPT_TOKENS) {
        this.shapes.clear();
        this.keptTokens = 0;
      }
      this.keptTokens += types.length;
      this.shapes.set(key, (shape = this.recognise(rule, types)));
    }
    return shape;
  }

  private recognise(rule: Rule<unknown>, types: readonly TokenType[]): Shape {
    const { method } = this.learn(rule);
    this.input = types.map((tokenType, index) => {
      return { image: '', startOffset: index, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx ?? 0 };
    });
    const node = method.call(this);
    return { node, faultAt: this.errors.at(0)?.token.startOffset };
  }

  /**
   * Gives Chevrotain a rule when it is first needed. A program uses few of a dialect's rules, and to have Chevrotain
   * record them all took a tenth of start-up.
   */
  private learn(rule: Rule<unknown>): Learnt {
    let learnt = this.learnt.get(rule);
    if (learnt) return learnt;
    // Chevrotain makes each rule a property of the parser, where "input" is already taken.
    const outline = new Outline({ name: `${rule.name}Rule`, definition: [] });
    this.selfAnalysisDone = false;
    this.learnt.set(rule, (learnt = { outline, method: this.RULE(outline.name, () => body()) }));
    const body = this.bind(rule.syntax(), outline.definition, { next: 0 });
    this.gastProductionsCache[outline.name] = outline;
    this.preComputeLookaheadFunctions([outline]);
    this.selfAnalysisDone = true;
    return learnt;
  }

  /**
   * Gives the step that parses some syntax, and adds the syntax to an outline.
   * @param numbering Chevrotain tells the parts of a rule apart by number.
   */
  private bind(syntax: Syntax, outline: IProduction[], numbering: { next: number }): Step {
    if (typeof syntax === 'string') return this.bind(word(syntax, syntax), outline, numbering);
    if (!('kind' in syntax)) {
      const steps = syntax.map((each) => this.bind(each, outline, numbering));
      return () => {
        for (const step of steps) step();
      };
    }
    const idx = numbering.next++;
    switch (syntax.kind) {
      case 'word':
      case 'softWord':
      case 'token': {
        const { vocabulary } = this;
        const type = 'text' in syntax ? vocabulary[syntax.kind](syntax.text) : vocabulary.category(syntax.category);
        outline.push(new Terminal({ terminalType: type, idx }));
        return () => this.consume(idx, type, { LABEL: syntax.label });
      }
      case 'rule': {
        const { method, outline: referencedRule } = this.learn(syntax.rule);
        outline.push(new NonTerminal({ nonTerminalName: referencedRule.name, referencedRule, idx }));
        return () => this.subrule(idx, method, { LABEL: syntax.label });
      }
      case 'optional':
      case 'many': {
        const definition: IProduction[] = [];
        const body = this.bind(syntax.body, definition, numbering);
        outline.push(syntax.kind === 'many' ? new Repetition({ definition, idx }) : new Option({ definition, idx }));
        return syntax.kind === 'many' ? () => this.many(idx, body) : () => this.option(idx, body);
      }
      case 'either': {
        const definition = syntax.choices.map(() => new Alternative({ definition: [] }));
        const choices = syntax.choices.map((each, at) => ({
          ALT: this.bind(each, definition[at].definition, numbering),
        }));
        outline.push(new Alternation({ definition, idx }));
        return () => void this.or(idx, choices);
      }
    }
  }
}

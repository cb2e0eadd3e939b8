import { CstParser, isRecognitionException, type CstNode, type ParserMethod, type TokenType } from 'chevrotain';
import type { Fault } from './ast.ts';
import { firstPastLimit } from './limits.ts';
import { LazyLookahead } from './lookahead.ts';
import type { Rule, Syntax } from './syntax.ts';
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

/** Walks a rule to create its token types, because Chevrotain needs them all before any rule is defined. */
function collectTokens(syntax: Syntax, vocabulary: Vocabulary, seen: Set<Rule<unknown>>): void {
  const visit = (inner: Syntax): void => collectTokens(inner, vocabulary, seen);
  if (typeof syntax === 'string') vocabulary.word(syntax);
  else if (!('kind' in syntax)) syntax.forEach(visit);
  else if ('text' in syntax) vocabulary[syntax.kind](syntax.text);
  else if ('category' in syntax) vocabulary.category(syntax.category);
  else if ('body' in syntax) visit(syntax.body);
  else if ('choices' in syntax) syntax.choices.forEach(visit);
  else if (!seen.has(syntax.rule)) {
    seen.add(syntax.rule);
    visit(syntax.rule.syntax());
  }
}

/** One dialect's Chevrotain parser. It takes a statement at a time, and any rule can start. */
export class Parser extends CstParser {
  /** Chevrotain's stack of unfinished nodes. */
  declare private readonly CST_STACK: CstNode[];
  private readonly methods = new Map<Rule<unknown>, ParserMethod<[], CstNode>>();
  private readonly shapes = new Map<string, Shape>();
  private readonly vocabulary: Vocabulary;
  private readonly words: Words;
  private keptTokens = 0;
  private occurrence = 0;

  /** @param validate Checks the grammar for ambiguity, which is too slow for every start. */
  constructor(words: Words, startRules: readonly Rule<unknown>[], validate: boolean = false) {
    const vocabulary = new Vocabulary(words);
    const rules = new Set(startRules);
    for (const rule of startRules) collectTokens(rule.syntax(), vocabulary, rules);
    super(vocabulary.all, {
      maxLookahead: 1,
      lookaheadStrategy: new LazyLookahead({ maxLookahead: 1 }),
      skipValidations: !validate,
    });
    this.vocabulary = vocabulary;
    this.words = words;
    for (const rule of rules) {
      this.occurrence = 0;
      // Chevrotain makes each rule a property of the parser, where "input" is already taken.
      this.methods.set(rule, this.RULE(`${rule.name}Rule`, this.bind(rule.syntax())));
    }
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
    this.input = types.map((tokenType, index) => {
      return { image: '', startOffset: index, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx ?? 0 };
    });
    const node = this.methodOf(rule).call(this);
    return { node, faultAt: this.errors.at(0)?.token.startOffset };
  }

  private methodOf(rule: Rule<unknown>): ParserMethod<[], CstNode> {
    const method = this.methods.get(rule);
    if (!method) throw new Error(`the rule ${rule.name} is not in this grammar`);
    return method;
  }

  private bind(syntax: Syntax): Step {
    if (typeof syntax === 'string') return this.bindToken(this.vocabulary.word(syntax), syntax);
    if (!('kind' in syntax)) {
      const steps = syntax.map((each) => this.bind(each));
      return () => {
        for (const step of steps) step();
      };
    }
    switch (syntax.kind) {
      case 'word':
      case 'softWord':
        return this.bindToken(this.vocabulary[syntax.kind](syntax.text), syntax.label);
      case 'token':
        return this.bindToken(this.vocabulary.category(syntax.category), syntax.label);
      case 'rule': {
        const index = this.occurrence++;
        const options = { LABEL: syntax.label };
        return () => this.subrule(index, this.methodOf(syntax.rule), options);
      }
      case 'optional':
      case 'many': {
        const index = this.occurrence++;
        const body = this.bind(syntax.body);
        return syntax.kind === 'many' ? () => this.many(index, body) : () => this.option(index, body);
      }
      case 'either': {
        const index = this.occurrence++;
        const choices = syntax.choices.map((choice) => ({ ALT: this.bind(choice) }));
        return () => void this.or(index, choices);
      }
    }
  }

  private bindToken(type: TokenType, label: string): Step {
    const index = this.occurrence++;
    const options = { LABEL: label };
    return () => this.consume(index, type, options);
  }
}

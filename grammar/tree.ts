import type { CstElement, CstNode, IToken } from 'chevrotain';
import type { Fault } from './ast.ts';
import type { Rule } from './syntax.ts';
import type { Lexeme, Precedence } from './tokens.ts';

/** What the trees of one statement share. */
export interface Parse {
  readonly precedence: Precedence;
  /** A token's `startOffset` is its index in this list. */
  readonly lexemes: readonly Lexeme[];
  /** Where parsing stopped: at the first token that fits no rule, or at the statement's end. */
  readonly stoppedAt: number;
  readonly reachedEnd: boolean;
}

export const NEVER_REACHED: CstNode = { name: '', children: {}, recoveredNode: true };

const isNode = (child: CstElement): child is CstNode => 'children' in child;
const isToken = (child: CstElement): child is IToken => !('children' in child);

/** A node of Chevrotain's concrete tree, read by its labels. */
export class Tree {
  constructor(
    private readonly node: CstNode,
    readonly parse: Parse,
  ) {}

  /** Whether parsing stopped before this rule was complete. */
  get isCut(): boolean {
    return this.node.recoveredNode === true;
  }

  get fault(): Fault {
    return { kind: 'fault', reason: 'syntax', offset: this.parse.stoppedAt };
  }

  /** An unlabelled word has its own text as its label. */
  has(label: string): boolean {
    return label in this.node.children;
  }

  /** The tokens and subtrees that share a label, in order. */
  parts(label: string): (Lexeme | Tree)[] {
    return this.node.children[label]?.map((child) => this.wrap(child)) ?? [];
  }

  lexemes(label: string): Lexeme[] {
    return this.parts(label).filter((each): each is Lexeme => !(each instanceof Tree));
  }

  lexeme(label: string): Lexeme | undefined {
    const first = this.node.children[label]?.find(isToken);
    return first && this.parse.lexemes[first.startOffset];
  }

  all<Node>(rule: Rule<Node>, label: string): Node[] {
    return this.node.children[label]?.filter(isNode).map((node) => rule.lower(new Tree(node, this.parse))) ?? [];
  }

  maybe<Node>(rule: Rule<Node>, label: string): Node | undefined {
    const first = this.node.children[label]?.find(isNode);
    return first && rule.lower(new Tree(first, this.parse));
  }

  /** A part that must be there. If parsing stopped before the part, the result is a fault node. */
  one<Node>(rule: Rule<Node>, label: string): Node {
    return this.maybe(rule, label) ?? rule.lower(new Tree(NEVER_REACHED, this.parse));
  }

  private wrap(child: CstElement): Lexeme | Tree {
    return isNode(child) ? new Tree(child, this.parse) : this.parse.lexemes[child.startOffset];
  }
}

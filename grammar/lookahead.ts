import { LLkLookaheadStrategy, type BaseParser, type ILookaheadStrategy, type IOrAlt } from 'chevrotain';

type Alternation = Parameters<ILookaheadStrategy['buildLookaheadForAlternation']>[0];
type Optional = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];

/** Computes the lookahead for a choice only when the parser first reaches it, since a program uses few of the rules. */
export class LazyLookahead extends LLkLookaheadStrategy {
  override buildLookaheadForAlternation(choice: Alternation): (choices?: IOrAlt<unknown>[]) => number | undefined {
    return whenFirstCalled(() => super.buildLookaheadForAlternation(choice));
  }

  override buildLookaheadForOptional(choice: Optional): () => boolean {
    return whenFirstCalled(() => super.buildLookaheadForOptional(choice));
  }
}

function whenFirstCalled<Result>(build: () => (this: BaseParser) => Result): () => Result {
  let decide: ((this: BaseParser) => Result) | undefined;
  return function (this: BaseParser) {
    decide ??= build();
    return decide.call(this);
  };
}

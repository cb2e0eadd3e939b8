import { LLkLookaheadStrategy, type BaseParser, type ILookaheadStrategy, type IOrAlt } from 'chevrotain';

type Alternation = Parameters<ILookaheadStrategy['buildLookaheadForAlternation']>[0];
type Optional = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];

/** Works out what decides a choice when the parser first meets it. A program meets few of them. */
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

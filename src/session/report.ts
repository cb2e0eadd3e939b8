/** How a run stands, and what `--report` says of it. */
import type { Failure, Stop } from '#engine/computer.ts';

/** `outOfTime` means that the slice is used up, and `timeout` that the session's own time is. */
export type Outcome = Stop | { readonly kind: 'timeout' };

export interface Report {
  readonly dialect: string;
  readonly status: 'ended' | 'error' | 'waiting' | 'timeout';
  readonly seconds: number;
  readonly error?: Pick<Failure, 'message' | 'line'>;
  readonly unsupported?: string;
  readonly screen: string[];
  readonly printer: string;
}

export const STATUSES: Readonly<Record<Outcome['kind'], Report['status']>> = {
  ended: 'ended',
  failed: 'error',
  waiting: 'waiting',
  timeout: 'timeout',
  outOfTime: 'timeout',
};

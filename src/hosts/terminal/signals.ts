/** A run that was killed did not end, so it leaves with the code that a shell would give. SIGINT is only Ctrl+C. */
const EXIT_CODES: Readonly<Partial<Record<string, number>>> = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 };

/** Windows sends this for Ctrl+Break, even in raw mode. */
export const BREAK_SIGNAL = 'SIGBREAK';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A listener for those signals, which lets the run close its files and write its report. */
export function stoppingWith(stop: () => void): (signal: string) => void {
  return (signal) => {
    const code = EXIT_CODES[signal];
    if (code) process.once('exit', () => (process.exitCode = code));
    stop();
  };
}

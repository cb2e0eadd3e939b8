// Programs against their twins.
import { listing, PEERS, repeated, startUpOf, typein } from '../interpreters.mjs';
import { checked, geometricMean, perRepeat } from '../measure.mjs';
import { atMost, detail } from '../table.mjs';
import { twinOf } from '../twins.mjs';

const CLASSICS = ['sieve', 'mandelbrot', 'gosub', 'strings', 'sort', 'trig'];
const STRUCTURED = ['recursion', 'references', 'records'];
/** The peers have no compiler to warm up. */
const LONG_ENOUGH_FOR_A_PEER_MS = 200;

function timesTwin(basic, folder, name, longEnough) {
  const source = listing(`${folder}/${name}`);
  const twin = twinOf(name);
  const time = (repeats) => checked(basic.run(repeated(source, repeats)), twin.checksum(repeats));
  return perRepeat(time, startUpOf(basic), longEnough) / twin.msPerRepeat();
}

function raceClassics(dialect, folder, target, peers = []) {
  const results = CLASSICS.map((name) => {
    const ours = timesTwin(typein(dialect), folder, name);
    const theirs = peers.map((peer) => timesTwin(peer, folder, name, LONG_ENOUGH_FOR_A_PEER_MS));
    detail(`${dialect}: ${name}, x twin`, ours, theirs);
    return { ours, theirs };
  });
  const ratios = results.map(({ ours }) => ours);
  const peerMeans = peers.map((_, index) => geometricMean(results.map(({ theirs }) => theirs[index])));
  atMost(`${dialect}: mean, x twin`, geometricMean(ratios), target, peerMeans);
  return ratios;
}

export function gwbasic() {
  atMost('gwbasic: worst, x twin', Math.max(...raceClassics('gwbasic', 'gwbasic', 3, PEERS)), 6);
}

export const qbasic = () => raceClassics('qbasic', 'gwbasic', 2.5);

export const oric = () => raceClassics('atmos', 'oric', 10);

export function calls() {
  for (const name of STRUCTURED) atMost(`qbasic: ${name}, x twin`, timesTwin(typein('qbasic'), 'qbasic', name), 5);
}

// Plays each program as the database says and as typein guesses, with the same keys, and compares the pictures.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { guess } from '#dialects/chip8/guess/guess.ts';
import { Chip8 } from '#dialects/chip8/machine/chip8.ts';
import { Fault } from '#dialects/chip8/machine/fault.ts';
import { settingsOf } from '#dialects/chip8/machine/settings.ts';
import { describe } from '#dialects/chip8/options.ts';

const SECONDS = 60;
const PICTURES_A_SECOND = 5;
const STILL_SECONDS = [8, 8.3, 8.75, 9.1, 9.55, 10];
/** The platforms that typein has, by the database's names. */
const VARIANTS = {
  originalChip8: 'vip',
  hybridVIP: 'vip',
  modernChip8: 'modern',
  chip48: 'schip',
  superchip1: 'schip',
  superchip: 'schip',
  xochip: 'xochip',
};

const sha1 = () => createHash('sha1');

function unlessItFails(run) {
  try {
    run();
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
  }
}

/** The settings of each platform on which the database says that a program runs, the best first. */
function answersFor({ platforms: names, quirkyPlatforms = {}, tickrate }, platforms) {
  return [...names, ...Object.keys(quirkyPlatforms)]
    .filter((name) => name in VARIANTS)
    .map((name) => {
      const platform = platforms.find(({ id }) => id === name);
      const quirks = { ...platform.quirks, ...quirkyPlatforms[name] };
      return {
        ...settingsOf(VARIANTS[name]),
        instructionsPerFrame: tickrate ?? platform.defaultTickrate,
        logicClearsFlag: quirks.logic,
        // CHIP-48 added X to I, which typein cannot. Its programs use F055 and F065, where that leaves I alone.
        transferMovesIndex: !quirks.memoryLeaveIUnchanged && !quirks.memoryIncrementByX,
        shiftReadsY: !quirks.shift,
        jumpAddsV0: !quirks.jump,
        clipsSprites: !quirks.wrap,
        drawEndsFrame: quirks.vblank,
      };
    });
}

/** A digest of all the pictures of one game. The keys come in an order that no trial run has. */
function film(program, settings) {
  const chip = new Chip8(settings, 1);
  const digest = sha1();
  chip.load(program, settings);
  unlessItFails(() => {
    for (let picture = 1; picture <= SECONDS * PICTURES_A_SECOND; picture++) {
      if (picture % 2 === 0) chip.keyboard.press(sha1().update(`${picture}`).digest('hex')[0], 0.3);
      chip.clock.horizon = chip.clock.cyclesIn(picture / PICTURES_A_SECOND);
      if (chip.run() === 'waiting') chip.clock.cycles = chip.clock.horizon;
      digest.update(chip.picture().pixels);
    }
  });
  return digest.digest('hex');
}

/** What the screen shows at these times, with no keys. */
function screensAt(program, settings, times) {
  const chip = new Chip8(settings, 1);
  chip.load(program, settings);
  return times.map((seconds) => {
    chip.clock.horizon = chip.clock.cyclesIn(seconds);
    unlessItFails(() => chip.run());
    return chip.screenText().join();
  });
}

/** Where the database's machine soon comes to a still picture, the guess must come to it too, at its own speed. */
function judgeStill(program, settings, answers) {
  const stills = answers.map((answer) => screensAt(program, answer, STILL_SECONDS));
  const isStill = new Set(stills[0]).size === 1;
  const [screen] = screensAt(program, settings, STILL_SECONDS.slice(-1));
  return { isStill, reachesStill: isStill && stills.some((screens) => screens.at(-1) === screen) };
}

/** Every run has the database's timing, since pictures at two speeds cannot be compared. */
function judge(program, answers) {
  const [{ instructionsPerFrame, drawEndsFrame }] = answers;
  const filmWith = (settings) => film(program, { ...settings, instructionsPerFrame, drawEndsFrame });
  const { settings } = guess(program);
  const right = answers.map(filmWith);
  const agrees = right.includes(filmWith(settings));
  const depends = !agrees || ['vip', 'schip', 'xochip'].some((name) => !right.includes(filmWith(settingsOf(name))));
  const ratio = settings.instructionsPerFrame / instructionsPerFrame;
  return {
    settings,
    agrees,
    depends,
    isNearSpeed: ratio >= 1 / 3 && ratio <= 3,
    ...judgeStill(program, settings, answers),
  };
}

export function measure(database, folder, lists) {
  const table = (name) => JSON.parse(readFileSync(join(database, 'database', `${name}.json`), 'utf8'));
  const entries = new Map(table('programs').flatMap(({ roms }) => Object.entries(roms)));
  const platforms = table('platforms');
  const results = [];
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.ch8'))) {
    const program = readFileSync(join(folder, name));
    const entry = entries.get(sha1().update(program).digest('hex'));
    const answers = entry ? answersFor(entry, platforms) : [];
    if (answers.length === 0) continue;
    const result = judge(program, answers);
    results.push(result);
    const isWrong = !result.agrees || result.isStill !== result.reachesStill;
    if (lists && isWrong) console.log(`${name}: ${describe(result.settings)}, and not ${describe(answers[0])}`);
  }
  const count = (key) => results.filter((result) => result[key]).length;
  const agreeing = results.filter(({ depends, agrees }) => depends && agrees).length;
  console.log(`${folder}: ${results.length} programs are in the database.`);
  console.log(`  The guess agrees on ${agreeing} of the ${count('depends')} whose picture depends on it.`);
  console.log(`  At its own speed it reaches ${count('reachesStill')} of ${count('isStill')} still pictures.`);
  console.log(`  The speed is within a factor of 3 for ${count('isNearSpeed')}.`);
}

// The bytes are from the GNU assembler. Results and clocks are worked out from Intel's 8086 and 80186 data sheets.
import { describe, expect, test } from 'vitest';
import { Intel8086 } from '#chips/8086/cpu.ts';

const GENERAL = ['ax', 'cx', 'dx', 'bx', 'sp', 'bp', 'si', 'di'];
const SEGMENTS = ['es', 'cs', 'ss', 'ds'];
const CODE = 0x1000;

/** A state is written in hexadecimal, as `ax=12 cf=1 [30]=5678`, where brackets name a word of memory. */
const entriesOf = (state: string) =>
  Array.from(state.matchAll(/(\S+)=(\w+)/g), ([, name, value]) => [name, parseInt(value, 16)] as const);

/** Runs code until it leaves its own bytes. The ports are the first bytes of memory. */
function run(code: string, before: string) {
  const memory = Buffer.alloc(0x100000);
  const peek = (address: number) => memory[address];
  const poke = (address: number, byte: number) => void (memory[address] = byte);
  const cpu = new Intel8086({ peek, poke, input: peek, output: poke });
  const length = memory.write(code, CODE, 'hex');
  for (const [name, value] of entriesOf(`cs=100 sp=800 ${before}`)) {
    if (name.startsWith('[')) memory.writeUInt16LE(value, parseInt(name.slice(1), 16));
    else if (GENERAL.includes(name)) cpu.set(GENERAL.indexOf(name), value);
    else if (SEGMENTS.includes(name)) cpu.segments[SEGMENTS.indexOf(name)] = value;
    else Object.assign(cpu, { [name]: value === 1 });
  }
  let clocks = 0;
  for (let taken = 1; taken > 0 && cpu.ip < length; clocks += taken) taken = cpu.step();
  const valueOf = (name: string): number => {
    if (name.startsWith('[')) return memory.readUInt16LE(parseInt(name.slice(1), 16));
    if (GENERAL.includes(name)) return cpu.get(GENERAL.indexOf(name));
    return SEGMENTS.includes(name) ? cpu.segments[SEGMENTS.indexOf(name)] : Number(Reflect.get(cpu, name));
  };
  return { clocks, valueOf };
}

function check(code: string, before: string, after: string) {
  const { clocks, valueOf } = run(code, before);
  expect(
    entriesOf(after)
      .map(([name]) => `${name}=${valueOf(name).toString(16)}`)
      .join(' '),
  ).toBe(after);
  return clocks;
}

const hexOf = (...bytes: number[]) => Buffer.from(bytes).toString('hex');

test.each([
  ['mov [bx+si+2],ah', '886002', 'bx=10 si=20 ax=1234', '[32]=12', 20],
  ['mov cx,[bp+di-1]', '8B4BFF', 'bp=11 di=20 [30]=5678 ds=9', 'cx=5678', 19],
  ['mov word [0x40],0x1234', 'C70640003412', '', '[40]=1234', 16],
  ['mov ch,7; mov di,0x809', 'B507BF0908', 'cx=1122', 'cx=722 di=809', 8],
  ['mov ax,es:[0x10]', '26A11000', 'es=1 [20]=abcd', 'ax=abcd', 12],
  ['mov ds:[0x10],al', 'A21000', 'ax=1234', '[10]=34', 10],
  ['mov es,ax; mov [bx],es', '8EC08C07', 'ax=1234 bx=10', 'es=1234 [10]=1234', 16],
  ['push ax; pop bx', '505B', 'ax=1234', 'bx=1234 sp=800 [7fe]=1234', 19],
  ['push sp', '54', '', '[7fe]=7fe', 11],
  ['push word [bx]; pop word [si]', 'FF378F04', 'bx=10 si=20 [10]=1234', '[20]=1234', 43],
  [
    'push cs; pop es; push es; pop ds; push ds; pop ax; push ss; pop ss',
    '0E07061F1E581617',
    '',
    'ds=100 ax=100 sp=800',
    72,
  ],
  ['push -2; push 0x1234', '6AFE683412', '', '[7fe]=fffe [7fc]=1234', 20],
  ['pusha', '60', 'ax=1 bx=2 di=3', '[7fe]=1 [7f8]=2 [7f6]=800 [7f0]=3 sp=7f0', 36],
  ['popa', '61', '[800]=3 [806]=9 [80e]=1', 'di=3 ax=1 sp=810', 51],
  ['xchg [bx],cl', '860F', 'bx=10 cx=1 [10]=2', 'cx=2 [10]=1', 22],
  ['xchg ax,dx', '92', 'ax=1 dx=2', 'ax=2 dx=1', 3],
  ['in al,0x10; out 0x20,al', 'E410E620', '[10]=1234', 'ax=34 [20]=34', 20],
  ['in ax,dx; inc dx; out dx,ax', 'ED42EF', 'dx=10 [10]=1234', '[10]=3434 [12]=12', 18],
  ['xlatb', 'D7', 'bx=10 ax=102 [12]=77', 'ax=177', 11],
  ['lea ax,[bx+di+5]', '8D4105', 'bx=fff0 di=20', 'ax=15', 14],
  ['lds si,[bx]', 'C537', 'bx=10 [10]=1 [12]=2', 'si=1 ds=2', 21],
  ['les di,[bx]', 'C43F', 'bx=10 [10]=1 [12]=2', 'di=1 es=2', 21],
  ['lahf', '9F', 'cf=1 zf=1', 'ax=4300', 4],
  ['sahf', '9E', 'ax=9500', 'sf=1 af=1 pf=1 cf=1 zf=0', 4],
  ['pushf', '9C', 'of=1', '[7fe]=fa02', 10],
  ['popf', '9D', '[800]=401', 'df=1 cf=1 if=0', 8],
  ['add al,1', '0401', 'ax=7f', 'ax=80 of=1 sf=1 af=1 cf=0 pf=0', 4],
  ['add ax,bx', '01D8', 'ax=ffff bx=1', 'ax=0 cf=1 zf=1 of=0 pf=1', 3],
  ['sub ax,bx', '29D8', 'ax=8000 bx=1', 'ax=7fff of=1 cf=0 af=1', 3],
  ['cmp al,2', '3C02', 'ax=1', 'ax=1 cf=1 sf=1', 4],
  ['add word [bx],-1', '8307FF', 'bx=10 [10]=5', '[10]=4 cf=1', 22],
  ['inc byte [bx]', 'FE07', 'bx=10 [10]=ff', '[10]=0 zf=1 cf=0', 20],
  ['dec al; dec cx', 'FEC849', 'cf=1', 'ax=ff cx=ffff cf=1 sf=1', 5],
  ['test ax,bx', '85D8', 'ax=f0 bx=f cf=1', 'zf=1 cf=0 ax=f0', 3],
  ['test al,0x80', 'A880', 'ax=81', 'sf=1', 4],
  ['test bx,1', 'F7C30100', 'bx=3', 'zf=0 pf=0', 5],
  ['not ax; neg bl', 'F7D0F6DB', 'ax=f0 bx=1', 'ax=ff0f bx=ff cf=1', 6],
  ['mul bl', 'F6E3', 'ax=10 bx=20', 'ax=200 cf=1 of=1', 74],
  ['mul bx', 'F7E3', 'ax=ffff bx=ffff', 'ax=1 dx=fffe', 126],
  ['imul bl', 'F6EB', 'ax=fe bx=3', 'ax=fffa cf=0', 89],
  ['imul bx', 'F7EB', 'ax=fffe bx=3', 'ax=fffa dx=ffff of=0', 141],
  ['imul ax,bx,-3; imul cx,bx,0x4000', '6BC3FD69CB0040', 'bx=2', 'ax=fffa cx=8000 of=1', 48],
  ['div bl', 'F6F3', 'ax=107 bx=10', 'ax=710', 85],
  ['div bx', 'F7F3', 'dx=1 ax=5 bx=10', 'ax=1000 dx=5', 153],
  ['idiv bl', 'F6FB', 'ax=fff9 bx=2', 'ax=fffd', 107],
  ['idiv bx', 'F7FB', 'ax=7 bx=fffe', 'ax=fffd dx=1', 175],
  ['div bl', 'F6F3', 'ax=100 bx=1 [0]=55', 'ip=55 cs=0 ax=100', 85],
  ['add al,0x38; daa', '043827', 'ax=79', 'ax=17 cf=1', 8],
  ['sub al,0x47; das', '2C472F', 'ax=35', 'ax=88 cf=1', 8],
  ['add al,8; aaa', '040837', 'ax=9', 'ax=107 cf=1', 8],
  ['sub al,8; aas', '2C083F', 'ax=203', 'ax=105 cf=1', 8],
  ['aam', 'D40A', 'ax=3f', 'ax=603', 83],
  ['aad', 'D50A', 'ax=603', 'ax=3f', 60],
  ['cbw; cwd', '9899', 'ax=80', 'ax=ff80 dx=ffff', 7],
  ['shl al,1', 'D0E0', 'ax=c0', 'ax=80 cf=1 of=0 sf=1', 2],
  ['shr ax,cl', 'D3E8', 'ax=8000 cx=21', 'ax=4000 of=1', 12],
  ['movsw', 'A5', 'si=10 di=20 [10]=1234', '[20]=1234 si=12 di=22', 18],
  ['std; rep movsb', 'FDF3A4', 'si=11 di=21 cx=2 [10]=1234', '[20]=1234 si=f cx=0', 45],
  ['repe cmpsb', 'F3A6', 'si=10 di=20 cx=5 [10]=201 [20]=301', 'cx=3 cf=1', 53],
  ['repne scasb', 'F2AE', 'di=10 cx=5 ax=2 [10]=201', 'cx=3 di=12 zf=1', 39],
  ['lodsb; stosw', 'ACAB', 'si=10 di=20 ax=100 [10]=7', '[20]=107 si=11', 23],
  ['rep stosb', 'F3AA', 'ax=7 di=2000 cx=300', '[22fe]=707 [2300]=0 cx=0', 7707],
  ['insb; outsw', '6C6F', 'dx=10 di=20 si=30 [10]=5 [30]=1234', '[20]=5 [10]=1234', 28],
  ['call .+0x20', 'E81D00', '', 'ip=20 [7fe]=3', 19],
  ['call bx', 'FFD3', 'bx=50', 'ip=50 [7fe]=2', 16],
  ['call 0x20:0x30', '9A30002000', '', 'cs=20 ip=30 [7fe]=100 [7fc]=5', 28],
  ['lcall [bx]', 'FF1F', 'bx=10 [10]=30 [12]=20', 'cs=20 ip=30 sp=7fc', 42],
  ['jmp .-0x200', 'E9FDFD', '', 'ip=fe00', 15],
  ['jmp .+9', 'EB07', '', 'ip=9', 15],
  ['jmp bx', 'FFE3', 'bx=50', 'ip=50', 11],
  ['jmp 0x20:0x30', 'EA30002000', '', 'cs=20 ip=30', 15],
  ['ljmp [bx]', 'FF2F', 'bx=10 [10]=30 [12]=20', 'cs=20 ip=30', 29],
  ['ret', 'C3', '[800]=50', 'ip=50 sp=802', 8],
  ['ret 4', 'C20400', '[800]=50', 'ip=50 sp=806', 12],
  ['retf', 'CB', '[800]=50 [802]=20', 'ip=50 cs=20 sp=804', 18],
  ['retf 2', 'CA0200', '[800]=50 [802]=20', 'cs=20 sp=806', 17],
  ['loop .', 'E2FE', 'cx=3', 'cx=0', 39],
  ['loopz .+9', 'E107', 'cx=3', 'cx=2 ip=2', 6],
  ['loopnz .+9', 'E007', 'cx=3', 'cx=2 ip=9', 17],
  ['jcxz .+9', 'E307', '', 'ip=9', 18],
  ['int 0x21', 'CD21', '[84]=30 [86]=20', 'cs=20 ip=30 if=0 [7fe]=f202 [7fa]=2', 51],
  ['int3', 'CC', '[c]=30', 'ip=30', 52],
  ['into', 'CE', 'of=1 [10]=30', 'ip=30', 4],
  ['iret', 'CF', '[800]=50 [802]=20 [804]=1', 'ip=50 cs=20 cf=1 sp=806', 24],
  ['enter 4,0', 'C8040000', 'bp=9', 'bp=7fe sp=7fa [7fe]=9', 15],
  ['enter 0,2', 'C8000002', 'bp=12 [10]=77', 'bp=7fe [7fc]=77 [7fa]=7fe sp=7fa', 38],
  ['leave', 'C9', 'bp=10 [10]=9', 'bp=9 sp=12', 8],
  ['bound ax,[bx]', '6207', 'ax=ffff bx=30 [32]=5 [14]=40', 'ip=40', 39],
  ['stc; cmc; cli; std', 'F9F5FAFD', '', 'cf=0 if=0 df=1', 8],
  ['clc; sti; cld', 'F8FBFC', 'cf=1 if=0 df=1', 'cf=0 if=1 df=0', 6],
  ['hlt; wait; lock inc word [bx]', 'F49BF0FF07', 'bx=10', '[10]=1', 27],
  ['mov eax,0x12345678; rol eax,16; mov [bx],eax', '66B87856341266C1C010668907', 'bx=10', '[10]=1234 [12]=5678', 93],
  ['mov eax,-1; mul eax; add eax,edx', '66B8FFFFFFFF66F7E06601D0', '', 'ax=ffff dx=fffe cf=0', 139],
  ['rep movsd', '66F3A5', 'si=10 di=20 cx=1 [12]=7', '[22]=7 di=24', 28],
  [
    'push ax; pop fs; push fs; pop gs; push gs; mov bx,gs:[0]',
    '500FA10FA00FA90FA8658B1E0000',
    'ax=1 [10]=7',
    'bx=7 [7fe]=1',
    63,
  ],
  ['lfs ax,[bx]; lgs ax,[bx]; mov ax,fs:[0]', '0FB4070FB50764A10000', 'bx=20 [22]=1 [10]=7', 'ax=7', 54],
  ['jz .+0x200', '0F84FC01', 'zf=1', 'ip=200', 16],
  ['setc al; movsx cx,bl; movzx dx,bl', '0F92C00FBECB0FB6D3', 'cf=1 bx=80 dx=ffff', 'ax=1 cx=ff80 dx=80', 8],
  ['imul ax,bx', '0FAFC3', 'ax=3 bx=fffe', 'ax=fffa', 24],
])('%s', (_, code, before, after, clocks) => {
  expect(check(code, before, after)).toBe(clocks);
});

describe.each(
  Object.entries({ add: 'f', or: 'e', adc: '10', sbb: '8', and: '2', sub: '9', xor: 'c', cmp: 'c' }).map(
    (entry, number) => [...entry, number] as const,
  ),
)('%s with a carry', (name, result, number) => {
  // The bitwise ones take 0Ah and 6, so that they differ from one another and from the sums.
  const [left, right] = ['or', 'and', 'xor'].includes(name) ? [10, 6] : [12, 3];
  const [opcode, reg, first] = [number << 3, number << 3, left.toString(16)];
  test.each([
    ['memory, register', hexOf(opcode + 1, 0x07), `[10]=${first} ax=${right}`, '[10]'],
    ['register, memory', hexOf(opcode + 2, 0x07), `ax=${first} [10]=${right}`, 'ax'],
    ['accumulator, immediate', hexOf(opcode + 5, right, 0), `ax=${first}`, 'ax'],
    ['register, immediate', hexOf(0x80, 0xc1 | reg, right), `cx=${first}`, 'cx'],
  ])('%s', (_, code, before, destination) => {
    expect(run(code, `bx=10 cf=1 ${before}`).valueOf(destination).toString(16)).toBe(result);
  });
});

test.each([
  ['rol', 0, '3 cf=1', '6 cf=0'],
  ['ror', 1, 'c0 cf=1', '60 cf=0'],
  ['rcl', 2, '2 cf=1', '5 cf=0'],
  ['rcr', 3, '40 cf=1', 'a0 cf=0'],
  ['shl', 4, '2 cf=1', '4 cf=0'],
  ['shr', 5, '40 cf=1', '20 cf=0'],
  ['sar', 7, 'c0 cf=1', 'e0 cf=0'],
])('%s of 81h by 1, by CL and by a number', (_, number, once, twice) => {
  const operand = 0xc0 | (number << 3);
  check(hexOf(0xd0, operand), 'ax=81', `ax=${once}`);
  check(hexOf(0xd2, operand), 'ax=81 cx=2', `ax=${twice}`);
  expect(check(hexOf(0xc0, operand, 2), 'ax=81', `ax=${twice}`)).toBe(13);
});

test.each([
  ['', 'no ae ne a ns np ge g'],
  ['cf=1 pf=1', 'no b ne be ns p ge g'],
  ['zf=1', 'no ae e be ns np ge le'],
  ['sf=1', 'no ae ne a s np l le'],
  ['sf=1 of=1', 'o ae ne a s np ge g'],
])('the jumps that are taken with the flags "%s"', (flags, taken) => {
  const names = 'o no b ae e ne be a s ns p np l ge le g'.split(' ');
  expect(names.filter((_, index) => run(hexOf(0x70 + index, 5), flags).valueOf('ip') === 7).join(' ')).toBe(taken);
});

test('a word at the end of a segment wraps round to its start', () => {
  expect(run('8B07', 'bx=ffff [fffe]=3400 [0]=12').valueOf('ax')).toBe(0x1234);
});

test.each(['D9E8', '678B00', '0F01E0', '8DC0', '8EC8', '26'.repeat(20)])('%s is refused, and IP stays', (code) => {
  expect(check(code, '', 'ip=0')).toBe(0);
});

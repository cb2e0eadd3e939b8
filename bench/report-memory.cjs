// Loaded into a measured process: writes its peak memory, in kilobytes, to a descriptor of its own.
process.on('exit', () => process.getBuiltinModule('node:fs').writeSync(3, `${process.resourceUsage().maxRSS}`));

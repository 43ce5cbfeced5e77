/** Runs `work`, and says how many milliseconds of this thread's processor time it took. */
export function timed(work) {
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

/** Microseconds for one call of `work(index)`, after as many again to warm up. */
export function microsecondsEach(count, work) {
  const repeat = () => {
    for (let index = 0; index < count; index++) work(index);
  };
  repeat();
  return (1000 * timed(repeat).ms) / count;
}

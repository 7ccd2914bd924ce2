// Leaves no room in localStorage.
() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try {
      localStorage.setItem(String(n++), "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
};

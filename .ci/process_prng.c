/* ProcessPrng of Windows 10, made from the older RtlGenRandom. See .ci/windows.
   It uses no C library, which zig would take three minutes to build. */

/* The name under which advapi32 exports RtlGenRandom. */
unsigned char SystemFunction036(void *bytes, unsigned long count);

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
  return SystemFunction036(bytes, (unsigned long)count);
}

int DllMainCRTStartup(void) { return 1; }

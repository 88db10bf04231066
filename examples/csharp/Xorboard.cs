// xorboard from C#. In Unity 2021.2 or later, put this file among the scripts, and the library in
// Assets/Plugins: xorboard.dll, libxorboard.so or libxorboard.dylib. Copy the real file, not a link.
using System;
using System.Runtime.InteropServices;
using System.Text;

public static class Xorboard
{
    // The answer is an IntPtr, since the runtime would free a string with the wrong allocator.
    [DllImport("xorboard", CallingConvention = CallingConvention.Cdecl)]
    private static extern IntPtr xorboard_ask(byte[] question);

    [DllImport("xorboard", CallingConvention = CallingConvention.Cdecl)]
    private static extern void xorboard_free(IntPtr answer);

    /// <summary>Answers a JSON question with JSON. It may be called from any thread.</summary>
    public static string Ask(string question)
    {
        IntPtr answer = xorboard_ask(Encoding.UTF8.GetBytes(question + "\0"));
        try
        {
            return Marshal.PtrToStringUTF8(answer);
        }
        finally
        {
            xorboard_free(answer);
        }
    }
}

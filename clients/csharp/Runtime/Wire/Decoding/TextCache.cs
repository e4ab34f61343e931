using System;
using System.Text;

namespace Bossroom
{
    /// <summary>
    /// Gives the same string for the same bytes, so that a cue that keeps coming allocates only once.
    /// </summary>
    internal sealed class TextCache
    {
        private const int MaxBytes = 256;

        private readonly string?[] texts = new string?[1024];

        public string TextOf(ReadOnlySpan<byte> utf8)
        {
            if (utf8.Length > MaxBytes) return Encoding.UTF8.GetString(utf8);
            var hash = 0u;
            foreach (var next in utf8) hash = unchecked(31 * hash + next);
            Span<char> letters = stackalloc char[MaxBytes];
            letters = letters.Slice(0, Encoding.UTF8.GetChars(utf8, letters));
            ref var text = ref texts[hash % texts.Length];
            if (text == null || !text.AsSpan().SequenceEqual(letters)) text = letters.ToString();
            return text;
        }
    }
}

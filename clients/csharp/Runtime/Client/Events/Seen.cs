using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>What is remembered of things by their ids, from one patch to the next.</summary>
    internal sealed class Seen<T> where T : struct
    {
        private Dictionary<int, T> before;
        private Dictionary<int, T> now;

        public Seen(int capacity) => (before, now) = (new(capacity), new(capacity));

        /// <summary>Whatever is not noted before the next patch is forgotten.</summary>
        public void BeginPatch(bool forgetsAll)
        {
            (before, now) = (now, before);
            now.Clear();
            if (forgetsAll) before.Clear();
        }

        /// <summary>Gives what was noted of it in the patch before, or null if it is new.</summary>
        public T? Note(int id, T value = default)
        {
            now[id] = value;
            return before.TryGetValue(id, out var earlier) ? earlier : null;
        }
    }
}

using System;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Objects that are all handed out again after each reset.</summary>
    internal sealed class Pool<T>
    {
        private readonly Func<T> create;
        private readonly List<T> made;
        private int used;

        public Pool(Func<T> create, int atFirst)
        {
            this.create = create;
            made = new List<T>(atFirst);
            while (made.Count < atFirst) made.Add(create());
        }

        public void Reset() => used = 0;

        /// <summary>It still holds what its last user left in it.</summary>
        public T Next()
        {
            if (used == made.Count) made.Add(create());
            return made[used++];
        }
    }
}

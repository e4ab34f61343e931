using System.Collections;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>A list that only the library changes. A <c>foreach</c> over it allocates nothing.</summary>
    public class ReadOnlyList<T> : IReadOnlyList<T>
    {
        internal ReadOnlyList(int capacity = 4) => Items = new List<T>(capacity);

        internal ReadOnlyList(IEnumerable<T> items) => Items = new List<T>(items);

        public int Count => Items.Count;

        internal List<T> Items { get; }

        public T this[int index] => Items[index];

        public bool Contains(T item) => Items.Contains(item);

        public List<T>.Enumerator GetEnumerator() => Items.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal bool HasIndex(int index) => index >= 0 && index < Count;

        internal T? ItemOrDefault(int index) => HasIndex(index) ? Items[index] : default;
    }
}

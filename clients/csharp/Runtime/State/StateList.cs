using System.Collections;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>How the decoder fills a list. An item of another type than the list's is left out.</summary>
    internal interface IListTarget
    {
        void Clear();

        /// <summary>The item is <paramref name="value"/> or, if that is null, the number.</summary>
        void Add(object? value, double number);
    }

    /// <summary>A list in the state. A <c>foreach</c> over it allocates nothing.</summary>
    public sealed class StateList<T> : IReadOnlyList<T>, IListTarget
    {
        internal static readonly StateList<T> Empty = new StateList<T>();

        private readonly List<T> items = new List<T>(4);

        public int Count => items.Count;

        public T this[int index] => items[index];

        public bool Contains(T item) => items.Contains(item);

        public List<T>.Enumerator GetEnumerator() => items.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        void IListTarget.Clear() => items.Clear();

        void IListTarget.Add(object? value, double number)
        {
            if (value is T item) items.Add(item);
            else if (items is List<int> integers) integers.Add((int)number);
            else if (items is List<long> longs) longs.Add((long)number);
            else if (items is List<double> numbers) numbers.Add(number);
        }
    }
}

using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

namespace Bossroom
{
    /// <summary>How the decoder fills a map. A value of another type than the map's is left out.</summary>
    internal interface IMapTarget
    {
        void Clear();

        void Put(int key, object? value);

        void Remove(int key);
    }

    /// <summary>
    /// A map in the state, by seat or id, in the order in which its entries came. A <c>foreach</c> over it allocates
    /// nothing.
    /// </summary>
    public sealed class StateMap<T> : IReadOnlyCollection<KeyValuePair<int, T>>, IMapTarget where T : StateObject
    {
        internal static readonly StateMap<T> Empty = new StateMap<T>();

        private readonly List<KeyValuePair<int, T>> entries = new List<KeyValuePair<int, T>>();
        private readonly Dictionary<int, T> byKey = new Dictionary<int, T>();

        public int Count => entries.Count;

        /// <summary>Null if there is none.</summary>
        public T? Get(int key) => byKey.TryGetValue(key, out var value) ? value : null;

        public bool TryGetValue(int key, [MaybeNullWhen(false)] out T value) => byKey.TryGetValue(key, out value);

        public bool ContainsKey(int key) => byKey.ContainsKey(key);

        public List<KeyValuePair<int, T>>.Enumerator GetEnumerator() => entries.GetEnumerator();

        IEnumerator<KeyValuePair<int, T>> IEnumerable<KeyValuePair<int, T>>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        void IMapTarget.Clear()
        {
            entries.Clear();
            byKey.Clear();
        }

        void IMapTarget.Put(int key, object? value)
        {
            if (value is not T item) return;
            var entry = new KeyValuePair<int, T>(key, item);
            if (byKey.ContainsKey(key)) entries[PlaceOf(key)] = entry;
            else entries.Add(entry);
            byKey[key] = item;
        }

        void IMapTarget.Remove(int key)
        {
            if (byKey.Remove(key)) entries.RemoveAt(PlaceOf(key));
        }

        private int PlaceOf(int key)
        {
            var place = 0;
            while (entries[place].Key != key) place++;
            return place;
        }
    }
}

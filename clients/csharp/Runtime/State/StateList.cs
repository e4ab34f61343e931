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

    /// <summary>A list in the state.</summary>
    public sealed class StateList<T> : ReadOnlyList<T>, IListTarget
    {
        internal static readonly StateList<T> Empty = new StateList<T>();

        void IListTarget.Clear() => Items.Clear();

        void IListTarget.Add(object? value, double number)
        {
            if (value is T item) Items.Add(item);
            else if (Items is List<int> integers) integers.Add((int)number);
            else if (Items is List<long> longs) longs.Add((long)number);
            else if (Items is List<double> numbers) numbers.Add(number);
        }
    }
}

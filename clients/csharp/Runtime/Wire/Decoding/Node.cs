namespace Bossroom
{
    /// <summary>What a change does. Those of an object's field share a byte with its index.</summary>
    internal static class Operation
    {
        public const byte Clear = 10;
        public const byte Reverse = 15;
        public const byte DeleteById = 33;
        public const byte Delete = 64;
        public const byte DeleteAndMove = 96;
        public const byte Add = 128;
        public const byte AddById = 129;
        public const byte DeleteAndAdd = Delete | Add;
    }

    /// <summary>A node, a string or, if it is neither, a number.</summary>
    internal readonly struct WireValue
    {
        public readonly object? Reference;
        public readonly double Number;

        public WireValue(object? reference, double number = 0)
        {
            Reference = reference;
            Number = number;
        }

        public Node? Node => Reference as Node;

        /// <summary>What the game reads in its place.</summary>
        public object? Target => Reference is Node node ? node.Target : Reference;

        public bool IsSame(WireValue other) => Equals(Reference, other.Reference) && Number == other.Number;
    }

    /// <summary>
    /// An object or a collection that patches name by its id. It passes its changes on to its target.
    /// </summary>
    internal abstract class Node
    {
        protected Node(WireType type, StateDecoder decoder)
        {
            Type = type;
            Decoder = decoder;
            Target = type.NewTarget?.Invoke();
        }

        public WireType Type { get; }

        /// <summary>Null if this version does not know it. It is still decoded, to get past its bytes.</summary>
        public object? Target { get; }

        public int Id { get; set; }

        /// <summary>How many places in the state hold it.</summary>
        public int Holders { get; set; }

        protected StateDecoder Decoder { get; }

        public abstract void ReadChange(ref ByteReader bytes);

        /// <summary>After the last of a run of changes.</summary>
        public virtual void EndChanges() { }

        /// <summary>Lets go of all that it holds, and leaves its target as it was.</summary>
        public abstract void ReleaseAll();

        /// <summary>Makes its target as new.</summary>
        public abstract void ClearTarget();
    }
}

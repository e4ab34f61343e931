using System;
using System.Collections.Generic;
using System.IO;

namespace Bossroom
{
    /// <summary>How a value is written. A <c>Set</c> is any collection that is like a map with no keys.</summary>
    internal enum WireKind
    {
        Unknown, Boolean, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, Float32, Float64, Number, Text,
        Object, List, Map, Set,
    }

    /// <summary>The type of a field, as the handshake describes it.</summary>
    internal sealed class WireType
    {
        private (double Min, double Range, double Steps)? quantized;

        public WireType(WireKind kind, WireType? item = null)
        {
            Kind = kind;
            Item = item ?? this;
        }

        public WireKind Kind { get; }

        /// <summary>What a collection holds. Any other type gives itself.</summary>
        public WireType Item { get; }

        /// <summary>A class's, each at its index on the wire.</summary>
        public List<(string Name, WireType Type)> Fields { get; } = new List<(string, WireType)>();

        /// <summary>Makes what the game reads. Unset for a class or a collection that this version lacks.</summary>
        public Func<object?>? NewTarget { get; set; }

        /// <summary>Nodes of this type that have left the state.</summary>
        public Stack<Node> Spares { get; } = new Stack<Node>();

        public bool IsNode => Kind >= WireKind.Object;

        public static WireType Primitive(string name) => new WireType(name switch
        {
            "boolean" => WireKind.Boolean,
            "int8" => WireKind.Int8,
            "uint8" => WireKind.UInt8,
            "int16" => WireKind.Int16,
            "uint16" => WireKind.UInt16,
            "int32" => WireKind.Int32,
            "uint32" => WireKind.UInt32,
            "int64" or "uint64" or "bigint64" or "biguint64" => WireKind.Int64,
            "float32" => WireKind.Float32,
            "float64" => WireKind.Float64,
            "number" => WireKind.Number,
            "string" => WireKind.Text,
            _ => WireKind.Unknown,
        });

        /// <summary>A range that is even about 0 gives up a step, so that 0 is exact.</summary>
        public static WireType Quantized(double min, double max, int bits, bool wraps)
        {
            var kind = bits switch { 8 => WireKind.UInt8, 16 => WireKind.UInt16, _ => WireKind.UInt32 };
            var stepsLost = wraps ? 0 : min == -max ? 2 : 1;
            return new WireType(kind) { quantized = (min, max - min, Math.Pow(2, bits) - stepsLost) };
        }

        /// <summary>
        /// Gives this class, and all that it leads to, the generated classes' fields of the same names.
        /// </summary>
        public void Bind(Func<StateObject?> create)
        {
            if (Kind != WireKind.Object || NewTarget != null || create() is not { } sample) return;
            NewTarget = create;
            foreach (var (name, type) in Fields)
            {
                if (type.Kind > WireKind.Object) type.NewTarget ??= () => sample.NewCollection(name);
                type.Item.Bind(() => sample.NewObject(name));
            }
        }

        public double ReadNumber(ref ByteReader bytes)
        {
            var number = Kind switch
            {
                WireKind.Boolean or WireKind.UInt8 => bytes.Byte(),
                WireKind.Int8 => (sbyte)bytes.Byte(),
                WireKind.Int16 => (short)bytes.UInt16(),
                WireKind.UInt16 => bytes.UInt16(),
                WireKind.Int32 => (int)bytes.UInt32(),
                WireKind.UInt32 => bytes.UInt32(),
                WireKind.Int64 => bytes.Int64(),
                WireKind.Float32 => bytes.Float32(),
                WireKind.Float64 => bytes.Float64(),
                WireKind.Number => bytes.Number(),
                _ => throw new InvalidDataException("A field is of a type whose size is not known."),
            };
            return quantized is var (min, range, steps) ? min + number / steps * range : number;
        }
    }
}

using System;
using System.Buffers.Binary;
using System.IO;
using System.Text;

namespace Bossroom
{
    /// <summary>Reads a frame's little-endian values. Reading past its end is an <c>InvalidDataException</c>.</summary>
    internal ref struct ByteReader
    {
        private ReadOnlySpan<byte> rest;

        public ByteReader(ReadOnlySpan<byte> bytes) => rest = bytes;

        public readonly bool IsAtEnd => rest.IsEmpty;

        public readonly ReadOnlySpan<byte> Rest => rest;

        public ReadOnlySpan<byte> Take(long count)
        {
            if (count < 0 || count > rest.Length) throw new InvalidDataException("It is cut short.");
            var taken = rest.Slice(0, (int)count);
            rest = rest.Slice((int)count);
            return taken;
        }

        /// <summary>Takes the next byte only if it is this one.</summary>
        public bool Skip(byte marker)
        {
            if (rest.IsEmpty || rest[0] != marker) return false;
            rest = rest.Slice(1);
            return true;
        }

        public byte Byte() => Take(1)[0];

        public ushort UInt16() => BinaryPrimitives.ReadUInt16LittleEndian(Take(2));

        public uint UInt32() => BinaryPrimitives.ReadUInt32LittleEndian(Take(4));

        public long Int64() => BinaryPrimitives.ReadInt64LittleEndian(Take(8));

        public float Float32() => BitConverter.Int32BitsToSingle((int)UInt32());

        public double Float64() => BitConverter.Int64BitsToDouble(Int64());

        /// <summary>A number of any size. It has msgpack's prefixes, but not its byte order.</summary>
        public double Number() => Byte() switch
        {
            < 0x80 and var small => small,
            >= 0xe0 and var negative => (sbyte)negative,
            0xca => Float32(),
            0xcb => Float64(),
            0xcc => Byte(),
            0xcd => UInt16(),
            0xce => UInt32(),
            0xd0 => (sbyte)Byte(),
            0xd1 => (short)UInt16(),
            0xd2 => (int)UInt32(),
            0xcf or 0xd3 => Int64(),
            _ => throw new InvalidDataException("A number was expected."),
        };

        /// <summary>A <see cref="Number"/> that is an id, an index or a length.</summary>
        public int Index()
        {
            var number = Number();
            return number is >= 0 and <= int.MaxValue
                ? (int)number
                : throw new InvalidDataException($"{number} is no index.");
        }

        public readonly bool IsAtText() => !rest.IsEmpty && rest[0] is (>= 0xa0 and < 0xc0) or (>= 0xd9 and <= 0xdb);

        public ReadOnlySpan<byte> Utf8() => Byte() switch
        {
            >= 0xa0 and < 0xc0 and var prefix => Take(prefix - 0xa0),
            0xd9 => Take(Byte()),
            0xda => Take(UInt16()),
            0xdb => Take(UInt32()),
            _ => throw new InvalidDataException("A string was expected."),
        };

        public string Text() => Encoding.UTF8.GetString(Utf8());
    }
}

using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Bossroom
{
    /// <summary>The payloads of messages. The server writes plain msgpack, with none of msgpackr's records.</summary>
    internal static class Msgpack
    {
        /// <summary>The rest of the frame, which is null if there is none.</summary>
        public static Json ReadPayload(ref ByteReader bytes) => bytes.IsAtEnd ? Json.Null : Read(ref bytes, 0);

        public static void Write(List<byte> bytes, Json value)
        {
            switch (value.Kind)
            {
                case JsonKind.Boolean:
                    bytes.Add(value.AsBool() ? (byte)0xc3 : (byte)0xc2);
                    break;
                case JsonKind.Number when double.IsFinite(value.AsDouble()):
                    WriteNumber(bytes, value.AsDouble());
                    break;
                case JsonKind.Text:
                    var utf8 = Encoding.UTF8.GetBytes(value.AsString());
                    WriteLength(bytes, utf8.Length, 0xa0, 0xda);
                    bytes.AddRange(utf8);
                    break;
                case JsonKind.List:
                    WriteLength(bytes, value.Count, 0x90, 0xdc);
                    foreach (var item in value.Items) Write(bytes, item);
                    break;
                case JsonKind.Map:
                    WriteLength(bytes, value.Count, 0x80, 0xde);
                    foreach (var (key, field) in value.Fields)
                    {
                        Write(bytes, key);
                        Write(bytes, field);
                    }
                    break;
                default:
                    bytes.Add(0xc0);
                    break;
            }
        }

        private static Json Read(ref ByteReader bytes, int depth)
        {
            if (depth > JsonParser.MaxDepth) throw new InvalidDataException("A payload is nested too deeply.");
            int first = bytes.Byte();
            return first switch
            {
                < 0x80 => first,
                < 0x90 => ReadMap(ref bytes, first - 0x80, depth),
                < 0xa0 => ReadList(ref bytes, first - 0x90, depth),
                < 0xc0 => Encoding.UTF8.GetString(bytes.Take(first - 0xa0)),
                0xc0 => Json.Null,
                0xc1 => throw new InvalidDataException("A payload is not msgpack."),
                <= 0xc3 => first == 0xc3,
                <= 0xc6 => Json.OfBytes(bytes.Take(ReadInteger(ref bytes, 1 << (first - 0xc4))).ToArray()),
                <= 0xc9 => SkipExtension(ref bytes, ReadInteger(ref bytes, 1 << (first - 0xc7))),
                0xca => BitConverter.Int32BitsToSingle((int)ReadInteger(ref bytes, 4)),
                0xcb => BitConverter.Int64BitsToDouble(ReadInteger(ref bytes, 8)),
                <= 0xcf => (ulong)ReadInteger(ref bytes, 1 << (first - 0xcc)),
                <= 0xd3 => ReadSigned(ref bytes, 1 << (first - 0xd0)),
                <= 0xd8 => SkipExtension(ref bytes, 1 << (first - 0xd4)),
                <= 0xdb => Encoding.UTF8.GetString(bytes.Take(ReadInteger(ref bytes, 1 << (first - 0xd9)))),
                <= 0xdd => ReadList(ref bytes, ReadInteger(ref bytes, 2 << (first - 0xdc)), depth),
                <= 0xdf => ReadMap(ref bytes, ReadInteger(ref bytes, 2 << (first - 0xde)), depth),
                _ => first - 0x100,
            };
        }

        private static Json ReadList(ref ByteReader bytes, long count, int depth)
        {
            var items = new List<Json>();
            while (items.Count < count) items.Add(Read(ref bytes, depth + 1));
            return Json.List(items);
        }

        private static Json ReadMap(ref ByteReader bytes, long count, int depth)
        {
            var fields = new List<(string, Json)>();
            while (fields.Count < count)
                fields.Add((Read(ref bytes, depth + 1).AsString(), Read(ref bytes, depth + 1)));
            return Json.Map(fields);
        }

        /// <summary>JavaScript's <c>undefined</c> comes as an extension.</summary>
        private static Json SkipExtension(ref ByteReader bytes, long size)
        {
            bytes.Take(1 + size);
            return Json.Null;
        }

        private static long ReadInteger(ref ByteReader bytes, int size)
        {
            var value = 0L;
            foreach (var next in bytes.Take(size)) value = (value << 8) | next;
            return value;
        }

        private static long ReadSigned(ref ByteReader bytes, int size)
        {
            var spareBits = 64 - 8 * size;
            return ReadInteger(ref bytes, size) << spareBits >> spareBits;
        }

        private static void WriteNumber(List<byte> bytes, double number)
        {
            if (number != (int)number) WriteInteger(bytes, 0xcb, BitConverter.DoubleToInt64Bits(number), 8);
            else if (number is >= -32 and < 128) bytes.Add((byte)(int)number);
            else WriteInteger(bytes, 0xd2, (int)number, 4);
        }

        /// <summary>Two bytes are enough, since the server takes no frame over 4 KB.</summary>
        private static void WriteLength(List<byte> bytes, int length, byte shortPrefix, byte longPrefix)
        {
            if (length < 16) bytes.Add((byte)(shortPrefix + length));
            else WriteInteger(bytes, longPrefix, length, 2);
        }

        private static void WriteInteger(List<byte> bytes, byte prefix, long value, int size)
        {
            bytes.Add(prefix);
            for (var shift = 8 * (size - 1); shift >= 0; shift -= 8) bytes.Add((byte)(value >> shift));
        }
    }
}

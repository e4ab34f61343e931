using System;
using System.Buffers.Binary;
using System.Collections.Generic;

namespace Bossroom
{
    /// <summary>Sends one socket's inputs, each as the fields that differ from the one before.</summary>
    internal sealed class InputHandle
    {
        private const int MaxFieldBytes = 5;

        private readonly Room room;
        private readonly List<(string Name, WireType Type)> fields;
        private readonly double[] lastValues;
        private readonly byte[] frame;
        private long sent;
        private long taken;

        public InputHandle(Room room, List<(string Name, WireType Type)> fields)
        {
            this.room = room;
            this.fields = fields;
            lastValues = new double[fields.Count];
            frame = new byte[1 + MaxFieldBytes * fields.Count];
            frame[0] = Opcode.Input;
        }

        /// <summary>How many have been sent that the server has not taken yet.</summary>
        public int PendingCount => (int)(sent - taken);

        /// <summary>False if the socket has closed.</summary>
        public bool Send(in Controls controls)
        {
            if (!room.IsOpen) return false;
            var length = 1;
            for (var index = 0; index < fields.Count; index++)
            {
                var value = InputFields.ValueOf(controls, fields[index].Name);
                if (value == lastValues[index]) continue;
                lastValues[index] = value;
                frame[length++] = (byte)(Operation.Add | index);
                length += Write(frame.AsSpan(length), fields[index].Type.Kind, value);
            }
            room.Send(frame.AsSpan(0, length));
            sent++;
            return true;
        }

        /// <summary>The count is of all that the server has taken or dropped from this socket.</summary>
        public void Acknowledge(long count) => taken = Math.Clamp(count, taken, sent);

        private static int Write(Span<byte> bytes, WireKind kind, double value)
        {
            var bits = kind == WireKind.Float32 ? BitConverter.SingleToInt32Bits((float)value) : (int)value;
            BinaryPrimitives.WriteInt32LittleEndian(bytes, bits);
            return kind == WireKind.Boolean ? 1 : 4;
        }
    }
}

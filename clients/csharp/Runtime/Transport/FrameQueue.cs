using System;
using System.Buffers.Binary;
using System.IO;

namespace Bossroom
{
    /// <summary>Passes frames from one thread to another, in two buffers that take turns.</summary>
    internal sealed class FrameQueue
    {
        /// <summary>Many minutes of patches, for a game that has stopped taking them.</summary>
        public const int MaxBytes = 32 << 20;

        private const int LengthBytes = 4;

        private readonly object gate = new object();
        private byte[] filling = new byte[16 << 10];
        private byte[] emptying = new byte[16 << 10];
        private int filled;
        private int takenUpTo;
        private int end;

        public void Add(ReadOnlySpan<byte> frame)
        {
            lock (gate)
            {
                var needed = filled + LengthBytes + frame.Length;
                if (needed > MaxBytes) throw new InvalidDataException("Too many frames are waiting.");
                if (needed > filling.Length) Array.Resize(ref filling, 2 * needed);
                BinaryPrimitives.WriteInt32LittleEndian(filling.AsSpan(filled), frame.Length);
                frame.CopyTo(filling.AsSpan(filled + LengthBytes));
                filled = needed;
            }
        }

        /// <summary>The frame's bytes last until the next call.</summary>
        public bool TryTake(out ReadOnlyMemory<byte> frame)
        {
            if (takenUpTo == end) Swap();
            frame = default;
            if (takenUpTo == end) return false;
            var length = BinaryPrimitives.ReadInt32LittleEndian(emptying.AsSpan(takenUpTo));
            frame = emptying.AsMemory(takenUpTo + LengthBytes, length);
            takenUpTo += LengthBytes + length;
            return true;
        }

        private void Swap()
        {
            lock (gate)
            {
                (filling, emptying) = (emptying, filling);
                (takenUpTo, end, filled) = (0, filled, 0);
            }
        }
    }
}

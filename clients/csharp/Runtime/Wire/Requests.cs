using System.Collections.Generic;
using System.Text;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>One socket's requests, and their answers.</summary>
    internal sealed class Requests
    {
        private const double TimeoutMs = 10_000;
        /// <summary>The server closes the socket for a larger one.</summary>
        private const int MaxFrameBytes = 4096;
        private const byte Accepted = 0;
        private const byte Declined = 1;
        private const string NoAnswer = "The server did not answer.";

        private readonly Room room;
        private readonly Loop loop;
        private readonly Dictionary<int, (byte Status, Json Payload)?> answers = new Dictionary<int, (byte, Json)?>();
        private ushort nextId;

        public Requests(Room room, Loop loop)
        {
            this.room = room;
            this.loop = loop;
        }

        /// <exception cref="BossroomException">It was declined, with the reason, or not answered.</exception>
        public async Task<Json> Send(string type, Json payload)
        {
            var id = nextId++;
            var frame = FrameOf(id, type, payload);
            if (frame.Length > MaxFrameBytes) throw new BossroomException("This request is too large to send.");
            answers[id] = null;
            room.Send(frame);
            await loop.Until(() => answers[id] != null || !room.IsOpen, loop.NowMs + TimeoutMs);
            answers.Remove(id, out var answer);
            if (answer?.Status == Accepted) return answer.Value.Payload;
            throw new BossroomException(
                answer?.Status == Declined ? answer.Value.Payload.AsString(NoAnswer) : NoAnswer);
        }

        public void ReadAnswer(ref ByteReader bytes)
        {
            var id = bytes.Index();
            var answer = (bytes.Byte(), Msgpack.ReadPayload(ref bytes));
            if (answers.ContainsKey(id)) answers[id] = answer;
        }

        /// <summary>The id is written as a 16-bit number, and the type as a short string.</summary>
        private static byte[] FrameOf(ushort id, string type, Json payload)
        {
            var frame = new List<byte> { Opcode.Request, 0xcd, (byte)id, (byte)(id >> 8), (byte)(0xa0 + type.Length) };
            frame.AddRange(Encoding.ASCII.GetBytes(type));
            if (!payload.IsNull) Msgpack.Write(frame, payload);
            return frame.ToArray();
        }
    }
}

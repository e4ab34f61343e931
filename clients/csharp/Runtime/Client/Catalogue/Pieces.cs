using System;
using System.IO;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>A file that the room gives in pieces: a replay, or a part of the catalogue.</summary>
    internal static class Pieces
    {
        /// <summary>Asks for the piece at one offset after another, and puts the file together.</summary>
        public static async Task<byte[]> Fetch(Loop loop, Func<long, Task<Json>> pieceAt, Action<double>? onProgress)
        {
            using var file = new MemoryStream();
            for (var size = 1L; file.Length < size;)
            {
                var piece = await loop.When(pieceAt(file.Length));
                size = piece["size"].AsLong();
                if (piece["bytes"].Bytes.IsEmpty) throw new BossroomException("The server sent an empty piece.");
                file.Write(piece["bytes"].Bytes);
                onProgress?.Invoke((double)file.Length / size);
            }
            return file.ToArray();
        }
    }
}

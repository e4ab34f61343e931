using System;
using System.Linq;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>Asks the server for a reservation, and opens the socket that takes it up.</summary>
    internal sealed class Matchmaker
    {
        private readonly Http http;
        private readonly TicketFetch ticketed;
        private readonly ITransport transport;
        private readonly Loop loop;

        public Matchmaker(Http http, TicketFetch ticketed, ITransport transport, Loop loop)
        {
            this.http = http;
            this.ticketed = ticketed;
            this.transport = transport;
            this.loop = loop;
        }

        /// <summary>The target is the room's name or, for <c>joinById</c>, its id.</summary>
        public async Task<Room> Join(string method, string target, (string, Json?)[] options)
        {
            var answer = await loop.When(ticketed.Fetch(PathOf(method, target), BodyOf(options)));
            return await loop.When(Connect(answer, loop.NowMs + Http.TimeoutMs));
        }

        /// <summary>It needs no ticket.</summary>
        public async Task<Room> Rejoin(Place place, string? retryOf, double timeoutMs)
        {
            var deadlineMs = loop.NowMs + timeoutMs;
            var body = BodyOf(("secret", place.Secret), ("retryOf", retryOf));
            var answer = await loop.When(http.Fetch(PathOf("joinById", place.RoomId), body, null, timeoutMs));
            return await loop.When(Connect(answer, deadlineMs));
        }

        private static string PathOf(string method, string target) =>
            $"/matchmake/{method}/{Uri.EscapeDataString(target)}";

        private static string BodyOf(params (string, Json?)[] options) =>
            Json.Map(options.Append(("protocol", Constants.ProtocolVersion)).ToArray()).ToString();

        private async Task<Room> Connect(HttpAnswer answer, double deadlineMs)
        {
            var reservation = answer.Json;
            if (!answer.IsOk || !reservation.Has("sessionId")) throw JoinException.Of(answer);
            var (roomId, sessionId) = (reservation["roomId"].AsString(), reservation["sessionId"].AsString());
            var url = $"{SocketAddressOf(reservation)}/{reservation["processId"].AsString()}/{roomId}";
            var room = new Room(transport.Connect($"{url}?sessionId={sessionId}"), loop, roomId, sessionId);
            var isInTime = await loop.Until(() => room.IsJoined || room.Refusal != null || !room.IsOpen, deadlineMs);
            if (room.IsJoined && room.IsOpen) return room;
            room.Drop();
            throw room.Refusal is var (code, text)
                ? JoinException.Of(code, text)
                : JoinException.Unreachable(!isInTime);
        }

        /// <summary>In a cluster, the room's process may have an address of its own.</summary>
        private string SocketAddressOf(Json reservation)
        {
            var own = "ws" + http.Url.Substring("http".Length);
            var address = reservation["publicAddress"].AsString();
            return address == "" ? own : $"{own.Substring(0, own.IndexOf(':'))}://{address}";
        }
    }
}

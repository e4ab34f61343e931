#nullable enable
using UnityEngine;

namespace Bossroom.Samples
{
    /// <summary>
    /// Put this on an empty object in a scene with a camera, and press Play. WASD moves, the mouse aims and fires,
    /// Space dashes, F uses, 1 to 6 are the abilities, and Enter says that you are ready.
    /// </summary>
    public sealed class PrimitivesGame : MonoBehaviour
    {
        public string url = "http://127.0.0.1:2567";
        public string playerName = "Ada";
        public string mode = "boss";

        private BossroomClient? client;
        private Primitives primitives = null!;
        private ScenePainter painter = null!;
        private Camera view = null!;
        private Session? session;
        private ShipView? ship;
        private string notice = "Joining…";

        private async void Start()
        {
            // Or the game stands still, and in the end loses its seat, whenever its window is not in front.
            Application.runInBackground = true;
            view = Camera.main;
            view.orthographic = true;
            view.orthographicSize = 11;
            view.clearFlags = CameraClearFlags.SolidColor;
            view.backgroundColor = new Color(0.05f, 0.06f, 0.1f);
            primitives = new Primitives(transform);
            painter = new ScenePainter(primitives);
            client = new BossroomClient(url, new ClientOptions { Storage = new PlayerPrefsStorage() });
            try
            {
                var options = new PlayOptions { Name = playerName, Mode = mode, Bots = BotSkill.Competent };
                session = await client.Resume() ?? await client.QuickPlay(options);
                notice = "Press Enter when you are ready.";
                ListenTo(session);
            }
            catch (JoinException refused)
            {
                notice = refused.Message;
            }
        }

        private void ListenTo(Session joined)
        {
            joined.RunStarted += _ => notice = "";
            joined.ResultReceived += ended => notice = $"It ended in {ended.Result.Outcome}. Press Enter to go again.";
            joined.Closed += closure => notice = closure.Message;
            joined.Error += Debug.LogWarning;
        }

        private void Update()
        {
            client?.Update();
            if (session == null) return;
            if (Input.GetKeyDown(KeyCode.Return)) _ = session.Ready();
            var scene = session.Frame(Time.unscaledTimeAsDouble * 1000, ReadControls());
            ship = scene.BodyById(session.Seat) as ShipView;
            if (ship != null) view.transform.position = Primitives.ToUnity(ship.Position) + new Vector3(0, 0, -10);
            painter.Paint(scene, session.Seat);
            primitives.EndFrame();
        }

        private Controls ReadControls()
        {
            var controls = new Controls
            {
                MoveX = Axis(KeyCode.A, KeyCode.D),
                MoveY = Axis(KeyCode.W, KeyCode.S),
                Fire = Input.GetMouseButton(0),
                Dash = Input.GetKey(KeyCode.Space),
                Use = Input.GetKey(KeyCode.F),
            };
            for (var index = 0; index < Buttons.Abilities.Count; index++)
                controls[Buttons.Abilities[index]] = Input.GetKey(KeyCode.Alpha1 + index);
            if (ship == null) return controls;
            var pointer = Primitives.FromUnity(view.ScreenToWorldPoint(Input.mousePosition));
            controls.Aim = ship.Position.AngleTo(pointer);
            controls.AimDistance = ship.Position.DistanceTo(pointer);
            return controls;
        }

        private static int Axis(KeyCode less, KeyCode more) =>
            (Input.GetKey(more) ? 1 : 0) - (Input.GetKey(less) ? 1 : 0);

        private void OnGUI()
        {
            // Names and messages are other people's text.
            GUI.skin.label.richText = false;
            GUI.skin.button.richText = false;
            GUILayout.Label(session?.Status == SessionStatus.Reconnecting ? "Reconnecting…" : notice);
            if (session == null || ship == null) return;
            GUILayout.Label($"Hull {ship.Hull} of {ship.MaxHull}, shield {ship.Shield}");
            foreach (var upgrade in ship.Offer)
                if (GUILayout.Button(upgrade.Name)) _ = session.ChooseUpgrade(upgrade.Id);
        }

        private void OnDestroy() => client?.Dispose();
    }
}

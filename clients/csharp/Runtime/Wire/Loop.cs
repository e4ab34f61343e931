using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;

namespace Bossroom
{
    /// <summary>
    /// All of a client's waiting. The library awaits nothing but this, never a bare <c>Task</c>, so its code goes on
    /// only inside <see cref="Update"/>, whatever <c>SynchronizationContext</c> there is and with no thread or timer.
    /// </summary>
    internal sealed class Loop
    {
        private readonly Func<double> clock;
        private readonly List<Func<bool>> steps = new List<Func<bool>>();
        private readonly List<(Func<bool> IsDue, Action GoOn)> waiting = new List<(Func<bool>, Action)>();
        private readonly List<Exception> thrown = new List<Exception>();
        private bool isUpdating;

        public Loop(Func<double> clock) => this.clock = clock;

        public double NowMs => clock();

        /// <summary>How many updates have begun.</summary>
        public long Updates { get; private set; }

        /// <summary>From then on nothing waits, and whatever was waiting finds that its time is up.</summary>
        public bool IsStopped { get; private set; }

        public void Update()
        {
            if (isUpdating) return;
            isUpdating = true;
            try
            {
                Updates++;
                do
                {
                    for (var index = 0; index < steps.Count; index++)
                        if (!steps[index]()) steps.RemoveAt(index--);
                    while (ResumeOne()) { }
                }
                while (IsStopped && steps.Count > 0);
            }
            finally
            {
                isUpdating = false;
            }
            if (thrown.Count > 0) Rethrow();
        }

        /// <summary>Winds everything up, in this update or in a last one.</summary>
        public void Stop()
        {
            IsStopped = true;
            Update();
        }

        /// <summary>Runs the step in each update, until it returns false, as it must after a stop.</summary>
        public void Repeat(Func<bool> step) => steps.Add(step);

        /// <summary>Runs the action in this update or, outside of one, in the next.</summary>
        public void Soon(Action action) => waiting.Add((() => true, action));

        /// <summary>Keeps what a game's listener threw until the update has done its own work.</summary>
        public void Report(Exception exception) => thrown.Add(exception);

        /// <summary>Gives whether the condition came true before the clock reached the deadline.</summary>
        public Wait<bool> Until(Func<bool> condition, double deadlineMs = double.PositiveInfinity) =>
            new Wait<bool>(this, () => condition() || IsStopped || NowMs >= deadlineMs, condition);

        public Wait<bool> Delay(double ms) => Until(() => false, NowMs + ms);

        public Wait<T> When<T>(Task<T> task) => new Wait<T>(this, () => task.IsCompleted, task.GetAwaiter().GetResult);

        private bool ResumeOne()
        {
            for (var index = 0; index < waiting.Count; index++)
            {
                var (isDue, goOn) = waiting[index];
                if (!isDue()) continue;
                waiting.RemoveAt(index);
                goOn();
                return true;
            }
            return false;
        }

        private void Rethrow()
        {
            var exception = thrown.Count == 1 ? thrown[0] : new AggregateException(thrown);
            thrown.Clear();
            ExceptionDispatchInfo.Capture(exception).Throw();
        }

        /// <summary>Something to await.</summary>
        public sealed class Wait<T> : INotifyCompletion
        {
            private readonly Loop loop;
            private readonly Func<bool> isDue;
            private readonly Func<T> result;

            public Wait(Loop loop, Func<bool> isDue, Func<T> result)
            {
                this.loop = loop;
                this.isDue = isDue;
                this.result = result;
            }

            public bool IsCompleted => loop.IsStopped && isDue();

            public Wait<T> GetAwaiter() => this;

            public void OnCompleted(Action continuation) => loop.waiting.Add((isDue, continuation));

            public T GetResult() => result();
        }
    }
}

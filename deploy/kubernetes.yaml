# Three servers behind one Ingress, for Kubernetes 1.30 or later. Bring your own PostgreSQL, Redis and ingress controller.
# Put in your image, your host in place of game.example.com, and its certificate. Then:
#   kubectl create secret generic bossroom --from-env-file=deploy/bossroom.env
#   kubectl apply -f deploy/kubernetes.yaml
# bossroom.env has BOSSROOM_DATABASE, BOSSROOM_REDIS, BOSSROOM_ADMIN_KEY and your other secrets.
# Have the controller do what docs/deploying.md asks of a proxy.

# A StatefulSet only for its pods' fixed names, which are their public addresses. They have no disks.
# For each further replica, add a Service and a path of the Ingress first.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: bossroom
spec:
  replicas: 3
  serviceName: bossroom
  podManagementPolicy: Parallel
  # One pod at a time hands its rooms to the others, so leave them room for that.
  updateStrategy:
    type: RollingUpdate
  # Time for the controller to learn of a new pod, before the next one's rooms move to it.
  minReadySeconds: 10
  selector:
    matchLabels:
      app: bossroom
  template:
    metadata:
      labels:
        app: bossroom
    spec:
      # The preStop's 5 s, the drain's 600 s for fights that cannot move, and 40 s for the last results.
      terminationGracePeriodSeconds: 645
      # The server has no use for the variables that Kubernetes sets for each Service.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app: bossroom
      containers:
        - name: bossroom
          image: registry.example.com/bossroom:1
          ports:
            - name: http
              containerPort: 2567
          envFrom:
            - secretRef:
                name: bossroom
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
            - name: BOSSROOM_PUBLIC_ADDRESS
              value: game.example.com/$(POD_NAME)
            # Any private address. Narrow it to your controller's.
            - name: BOSSROOM_TRUST_PROXY
              value: uniquelocal
          # A rollout goes no further than a pod that cannot use PostgreSQL or Redis. One that is only busy has started.
          startupProbe:
            httpGet:
              path: /readyz?exclude=load
              port: http
            periodSeconds: 1
            failureThreshold: 300
          # Not /readyz: that fails on every pod at once while the database is away, though their fights go on.
          # And a busy pod still takes players for its rooms, and passes new rooms to the others.
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
            # A process that hangs cannot drain.
            terminationGracePeriodSeconds: 5
          lifecycle:
            # Time for the controller to stop sending it new players.
            preStop:
              sleep:
                seconds: 5
          # A process uses one core for its fights. A CPU limit would make them stutter.
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bossroom
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: bossroom
---
# Any pod: the game, matchmaking and the admin API.
apiVersion: v1
kind: Service
metadata:
  name: bossroom
spec:
  selector:
    app: bossroom
  ports:
    - name: http
      port: 2567
---
# One pod each, for its rooms' WebSockets. It stays reachable while it drains, and whatever its probes say.
apiVersion: v1
kind: Service
metadata:
  name: bossroom-0
spec:
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: bossroom-0
  ports:
    - name: http
      port: 2567
---
apiVersion: v1
kind: Service
metadata:
  name: bossroom-1
spec:
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: bossroom-1
  ports:
    - name: http
      port: 2567
---
apiVersion: v1
kind: Service
metadata:
  name: bossroom-2
spec:
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: bossroom-2
  ports:
    - name: http
      port: 2567
---
# The public paths are listed one by one, which leaves out /metrics and /readyz. None is rewritten.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: bossroom
spec:
  tls:
    - hosts: [game.example.com]
      secretName: bossroom-tls
  rules:
    - host: game.example.com
      http:
        paths:
          - path: /
            pathType: Exact
            backend: &any { service: { name: bossroom, port: { name: http } } }
          - { path: /icon.svg, pathType: ImplementationSpecific, backend: *any }
          - { path: /assets, pathType: Prefix, backend: *any }
          - { path: /catalogue, pathType: Prefix, backend: *any }
          - { path: /invite, pathType: Prefix, backend: *any }
          - { path: /matchmake, pathType: Prefix, backend: *any }
          - { path: /api, pathType: Prefix, backend: *any }
          - { path: /bossroom-0, pathType: Prefix, backend: { service: { name: bossroom-0, port: { name: http } } } }
          - { path: /bossroom-1, pathType: Prefix, backend: { service: { name: bossroom-1, port: { name: http } } } }
          - { path: /bossroom-2, pathType: Prefix, backend: { service: { name: bossroom-2, port: { name: http } } } }

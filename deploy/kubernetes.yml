# Three voters. Build deploy/Dockerfile, push the image where the cluster can pull it, and name it below.
apiVersion: v1
kind: Service
metadata:
  name: rookery-peers
spec:
  clusterIP: None
  # A pod is ready only with a quorum, which it cannot have until its peers can find it.
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: rookery }
  ports:
    - { name: quorum, port: 2888 }
    - { name: election, port: 3888 }
---
apiVersion: v1
kind: Service
metadata:
  name: rookery
spec:
  selector: { app.kubernetes.io/name: rookery }
  ports:
    - { name: client, port: 2181 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rookery
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: rookery }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rookery
spec:
  serviceName: rookery-peers
  # Keep in step with ZOO_SERVERS.
  replicas: 3
  # A new ensemble forms only once every voter is up.
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/name: rookery }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rookery }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: { app.kubernetes.io/name: rookery }
      containers:
        - name: rookery
          image: rookery:0.1.0
          env:
            # The server's id is the pod's ordinal plus one.
            - name: ROOKERY_POD_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: ZOO_SERVERS
              value: >-
                server.1=rookery-0.rookery-peers:2888:3888;2181
                server.2=rookery-1.rookery-peers:2888:3888;2181
                server.3=rookery-2.rookery-peers:2888:3888;2181
            - name: ZOO_DATA_LOG_DIR
              value: /data
            # The kubelet probes the pod's address, and the pod's name may still resolve to its previous one.
            - name: ZOO_CFG_EXTRA
              value: admin.serverAddress=0.0.0.0 admin.serverPort=8080 quorumListenOnAllIPs=true
          ports:
            - { name: client, containerPort: 2181 }
            - { name: quorum, containerPort: 2888 }
            - { name: election, containerPort: 3888 }
            - { name: admin, containerPort: 8080 }
          # Loading or importing a large tree may take up to ten minutes.
          startupProbe:
            httpGet: { path: /live, port: admin }
            periodSeconds: 2
            failureThreshold: 300
          # Not /ready: restarting the survivors does not bring a quorum back.
          livenessProbe:
            httpGet: { path: /live, port: admin }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: admin }
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: { cpu: 250m, memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }

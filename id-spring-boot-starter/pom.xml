<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.idgen</groupId>
    <artifactId>id-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>id-spring-boot-starter</artifactId>
  <description>The one dependency that an application adds</description>

  <properties>
    <maven.compiler.release>${published.release}</maven.compiler.release>
    <consumer.runs>invoker.properties</consumer.runs>
    <!-- The JVM that runs the applications on Boot 2.7. CI names the oldest that is supported. -->
    <boot2.jvm>${java.home}/bin/java</boot2.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-spring-boot-autoconfigure</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter</artifactId>
    </dependency>

    <!-- Installed for the applications under src/it. -->
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-stores</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Builds the applications under src/it against the jars, once for each Boot line. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
          <invokerPropertiesFile>${consumer.runs}</invokerPropertiesFile>
          <scope>test</scope>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <noTransferProgress>true</noTransferProgress>
          <failIfNoProjects>true</failIfNoProjects>
          <properties>
            <boot2.jvm>${boot2.jvm}</boot2.jvm>
          </properties>
          <environmentVariables>
            <!-- Error Prone needs the options in this build's .mvn/jvm.config. -->
            <MAVEN_BASEDIR>${maven.multiModuleProjectDirectory}</MAVEN_BASEDIR>
          </environmentVariables>
          <goals>
            <goal>test</goal>
          </goals>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>long</id>
      <properties>
        <consumer.runs>invoker-long.properties</consumer.runs>
      </properties>
    </profile>
  </profiles>
</project>
